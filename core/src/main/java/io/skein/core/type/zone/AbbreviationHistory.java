package io.skein.core.type.zone;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** What one region has called its offsets, in the order of time. */
final class AbbreviationHistory {
    private static final AbbreviationHistory NONE = new AbbreviationHistory(new Naming[0]);
    private static final Map<String, AbbreviationHistory> BY_REGION = load();

    private final Naming[] namings;

    /** From this instant on, the offset has this name and the name means this offset. */
    private record Naming(String name, int offset, long since) {
        static Naming parse(String text) {
            String[] parts = text.split(",", -1);
            long since = parts.length > 2 ? Long.parseLong(parts[2]) : Long.MIN_VALUE;
            return new Naming(parts[0], Integer.parseInt(parts[1]), since);
        }
    }

    private AbbreviationHistory(Naming[] namings) {
        this.namings = namings;
    }

    static AbbreviationHistory of(String region) {
        return BY_REGION.getOrDefault(region, NONE);
    }

    /** An offset that has no name goes by its digits. */
    String nameOf(int offset, long instant) {
        for (int i = namings.length - 1; i >= 0; i--) {
            if (namings[i].offset == offset && namings[i].since <= instant) {
                return namings[i].name;
            }
        }
        return FixedZone.spell(offset, "");
    }

    /** What the name meant at this instant; before its first use, what it would come to mean. */
    int offsetOf(String name, long instant, int ifNeverUsed) {
        int offset = ifNeverUsed;
        boolean found = false;
        for (Naming naming : namings) {
            if (naming.name.equals(name) && (!found || naming.since <= instant)) {
                offset = naming.offset;
                found = true;
            }
        }
        return offset;
    }

    /** All that the name has ever meant. */
    int[] offsetsOf(String name) {
        return Arrays.stream(namings)
                .filter(naming -> naming.name.equals(name))
                .mapToInt(Naming::offset)
                .distinct()
                .toArray();
    }

    private static Map<String, AbbreviationHistory> load() {
        Map<String, AbbreviationHistory> histories = new HashMap<>();
        ZoneTables.read("history.txt").forEach((regions, text) -> {
            AbbreviationHistory history = new AbbreviationHistory(
                    Arrays.stream(text.split(" ", -1)).map(Naming::parse).toArray(Naming[]::new));
            for (String region : regions.split(" ", -1)) {
                histories.put(region, history);
            }
        });
        return histories;
    }
}
