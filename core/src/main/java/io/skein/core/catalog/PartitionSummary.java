package io.skein.core.catalog;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * What a planner wants to know of all the partitions of a table. Each part is a sum, so that adding or removing one
 * partition updates it without a look at the others.
 *
 * @param leaves the tables that hold rows, at any depth
 * @param unordered the partitions, but for the table's own default one, that are not a single stretch of values
 * @param keysBelow how many partitions, at any depth, are themselves partitioned by each list of columns
 * @param moduli how many partitions have each
 * @param bounds a digest that two tables share if their partitions have the same bounds
 */
public record PartitionSummary(
        int leaves, int unordered, Map<List<String>, Integer> keysBelow, Map<Integer, Integer> moduli, UUID bounds) {
    static final PartitionSummary EMPTY = new PartitionSummary(0, 0, Map.of(), Map.of(), new UUID(0, 0));

    /** With a partition (1) or without it (-1). */
    PartitionSummary plus(PartitionTree partition, int sign) {
        PartitionBound bound = partition.bound();
        PartitionSummary below = partition.partitions().summary();
        int ownUnordered = (isOrdered(bound) ? 0 : 1) + (partition.partitions().fallback() == null ? 0 : 1);
        Map<List<String>, Integer> ownKey = partition.isLeaf() ? Map.of() : Map.of(partition.key(), 1);
        UUID digest = digest(bound);
        return new PartitionSummary(
                leaves + sign * partition.leafCount(),
                unordered + sign * (ownUnordered + below.unordered),
                sum(sum(keysBelow, below.keysBelow, sign), ownKey, sign),
                bound instanceof PartitionBound.Hash hash ? sum(moduli, Map.of(hash.modulus(), 1), sign) : moduli,
                new UUID(
                        bounds.getMostSignificantBits() ^ digest.getMostSignificantBits(),
                        bounds.getLeastSignificantBits() ^ digest.getLeastSignificantBits()));
    }

    private static boolean isOrdered(PartitionBound bound) {
        if (bound instanceof PartitionBound.Values list) {
            return list.values().size() == 1 && list.values().get(0).array()[0] != PartitionBound.NULL;
        }
        return !(bound instanceof PartitionBound.Hash);
    }

    private static UUID digest(PartitionBound bound) {
        StringBuilder text = new StringBuilder();
        for (PartitionBound.Range stretch : bound.stretches()) {
            HexFormat.of().formatHex(text, stretch.from().array()).append('-');
            HexFormat.of().formatHex(text, stretch.to().array()).append(',');
        }
        return UUID.nameUUIDFromBytes(text.toString().getBytes(StandardCharsets.US_ASCII));
    }

    private static <K> Map<K, Integer> sum(Map<K, Integer> counts, Map<K, Integer> more, int sign) {
        if (more.isEmpty()) {
            return counts;
        }
        Map<K, Integer> sum = new HashMap<>(counts);
        more.forEach((key, count) -> sum.merge(key, sign * count, Integer::sum));
        sum.values().removeIf(count -> count == 0);
        return Map.copyOf(sum);
    }
}
