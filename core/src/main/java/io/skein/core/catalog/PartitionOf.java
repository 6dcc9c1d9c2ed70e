package io.skein.core.catalog;

/** The place of a table that is a partition. The parent's own definition says nothing of its partitions. */
public record PartitionOf(long parentId, PartitionBound bound) {}
