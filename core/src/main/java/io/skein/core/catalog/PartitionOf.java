package io.skein.core.catalog;

import org.jspecify.annotations.Nullable;

/**
 * The place of a table that is a partition. The parent's own definition says nothing of its partitions.
 *
 * @param text the bound as SQL, which format 1 did not keep
 */
public record PartitionOf(
        long parentId, PartitionBound bound, @Nullable String text) {}
