package io.skein.core.type.zone;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes {@code history.txt}, the abbreviations that each zone has used, which the JDK lacks. It asks {@code zdump} about the
 * time zone database in {@code $TZDIR}, or else the system's.
 */
public final class HistoryGenerator {
    private HistoryGenerator() {}

    /** The argument names the file to write. */
    public static void main(String[] arguments) throws IOException {
        List<String> source =
                Files.readAllLines(Path.of(System.getenv().getOrDefault("TZDIR", "/usr/share/zoneinfo"), "tzdata.zi"));
        Map<String, List<String>> zonesByHistory = new LinkedHashMap<>();
        for (String zone : zonesOf(source)) {
            zonesByHistory
                    .computeIfAbsent(history(zone), first -> new ArrayList<>())
                    .add(zone);
        }
        zonesByHistory.remove("");
        List<String> lines = new ArrayList<>(
                List.of(
                        "# Made by HistoryGenerator from the public-domain time zone database,"
                                + source.get(0).substring(1) + ".",
                        "# Each line has zones, a colon, and their abbreviations as NAME,SECONDS_AHEAD_OF_UTC,SINCE_EPOCH_SECOND."));
        zonesByHistory.forEach((history, zones) -> lines.add(String.join(" ", zones) + ": " + history));
        Files.write(Path.of(arguments[0]), lines);
    }

    /** A zone's line is {@code Z name …}, and that of another name for one is {@code L zone name}. */
    private static List<String> zonesOf(List<String> source) {
        return source.stream()
                .filter(line -> line.startsWith("Z ") || line.startsWith("L "))
                .map(line -> line.split(" ", -1)[line.startsWith("Z") ? 1 : 2])
                .sorted()
                .toList();
    }

    /** The changes at which an offset takes a new name, or a name a new offset. */
    private static String history(String zone) throws IOException {
        Process zdump = new ProcessBuilder("zdump", "-i", "-c", "1800,2040", zone).start();
        List<String> dump = new String(zdump.getInputStream().readAllBytes(), US_ASCII)
                .lines()
                .toList();
        Map<Integer, String> names = new HashMap<>();
        Map<String, Integer> offsets = new HashMap<>();
        List<String> changes = new ArrayList<>();
        for (String line : dump.subList(2, dump.size())) {
            String[] fields = line.split("\t", -1);
            String digits = fields[2];
            int offset = seconds(digits);
            String name = fields.length > 3 && !fields[3].isEmpty() ? fields[3] : digits;
            boolean renamed = !name.equals(names.getOrDefault(offset, offset == 0 ? "+00" : digits));
            boolean moved = !name.equals(digits) && !Integer.valueOf(offset).equals(offsets.get(name));
            if (renamed || moved) {
                String since = fields[0].equals("-") ? "" : "," + (localSecond(fields[0], fields[1]) - offset);
                changes.add(name + "," + offset + since);
            }
            names.put(offset, name);
            offsets.put(name, offset);
        }
        return String.join(" ", changes);
    }

    private static long localSecond(String date, String time) {
        return LocalDate.parse(date).atStartOfDay().toEpochSecond(ZoneOffset.UTC) + seconds(time);
    }

    /** Reads {@code hh[mm[ss]]} or {@code hh[:mm[:ss]]}, with or without a sign. */
    private static int seconds(String clock) {
        int digits = Integer.parseInt((clock.replaceAll("\\D", "") + "0000").substring(0, 6));
        int size = digits / 10_000 * 3600 + digits / 100 % 100 * 60 + digits % 100;
        return clock.startsWith("-") ? -size : size;
    }
}
