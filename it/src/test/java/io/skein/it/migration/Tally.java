package io.skein.it.migration;

import java.util.Map;
import java.util.TreeMap;

/** What a run has done. */
final class Tally {
    private final Map<String, Integer> kinds = new TreeMap<>();

    int refused;
    int kills;
    int killsWhileCopying;
    int gaps;
    int comparisons;
    long reads;

    /** Counts a migration that was committed. */
    void migrated(String kind) {
        kinds.merge(kind, 1, Integer::sum);
    }

    int migrations() {
        return kinds.values().stream().mapToInt(Integer::intValue).sum();
    }

    @Override
    public String toString() {
        return """
                %s
                %d migrations of %d kinds, %d gaps and %d kills (%d while copying); PostgreSQL refused %d actions.
                All tables were compared %d times, and %d queries were checked to see one commit.
                """.formatted(
                        kinds, migrations(), kinds.size(), gaps, kills, killsWhileCopying, refused, comparisons, reads);
    }
}
