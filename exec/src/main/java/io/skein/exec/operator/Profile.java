package io.skein.exec.operator;

import io.skein.core.plan.Plan;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** What EXPLAIN ANALYZE learns about each node while a statement runs. */
public final class Profile {
    private final IdentityHashMap<Plan, Node> nodes = new IdentityHashMap<>();

    /** The figures of one node, summed over its participants and runs. */
    public static final class Node {
        private final Map<String, Long> counts = new LinkedHashMap<>();
        private final Map<Integer, String> descriptions = new TreeMap<>();
        private final Map<Long, Profile> partitions = new HashMap<>();
        private Totals totals = new Totals(0, 0, 0, 0);

        public synchronized Totals totals() {
            return totals;
        }

        public synchronized Map<String, Long> counts() {
            return new LinkedHashMap<>(counts);
        }

        /** By participant. */
        public synchronized Map<Integer, String> descriptions() {
            return new TreeMap<>(descriptions);
        }

        /** The figures of the nodes below, for their runs on one leaf of a partitioned table. */
        public synchronized Profile partition(long tableId) {
            return partitions.computeIfAbsent(tableId, id -> new Profile());
        }

        synchronized void addRun(long rows, long nanosToFirst, long nanos) {
            totals = new Totals(
                    totals.loops + 1, totals.rows + rows, totals.nanosToFirst + nanosToFirst, totals.nanos + nanos);
        }

        synchronized void count(String label, long amount) {
            counts.merge(label, amount, Long::sum);
        }

        synchronized void describe(int participant, String line) {
            descriptions.put(participant, line);
        }
    }

    /** Times are those spent in the node and below it, until its first row and in all. */
    public record Totals(long loops, long rows, long nanosToFirst, long nanos) {}

    /** A size as EXPLAIN prints it, rounded up. */
    public static String kilobytes(long bytes) {
        return (bytes + 1023) / 1024 + "kB";
    }

    public synchronized Node of(Plan plan) {
        return nodes.computeIfAbsent(plan, key -> new Node());
    }
}
