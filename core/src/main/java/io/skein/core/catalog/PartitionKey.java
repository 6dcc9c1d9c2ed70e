package io.skein.core.catalog;

import java.util.List;

/**
 * How a partitioned table divides its rows.
 *
 * @param columns their ids
 */
public record PartitionKey(Strategy strategy, List<Integer> columns) {
    /** What the bounds of the partitions say about a row's key. */
    public enum Strategy {
        RANGE,
        LIST,
        HASH
    }
}
