package io.skein.core.storage.table;

import io.skein.core.memory.Block;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a range of ids.
 *
 * @param sealedAt the stamp of the sealed rows
 * @param delta has the versions that are newer, and overrides the sealed rows
 */
record RowGroup(@Nullable SealedRows sealed, long sealedAt, Delta delta) {
    /** Reading fewer changed rows than this costs less than sealing them. */
    private static final int TOLERATED_VERSIONS = 2048;

    private static final int TOLERATED_BYTES = 1 << 20;

    /** Changed rows stay in memory and each checkpoint writes them again, so wide ones are sealed however few they are. */
    private static final int MOST_CHANGED_BYTES = 8 << 20;

    @Nullable
    SealedRows sealedAsOf(long stamp) {
        return sealedAt <= stamp ? sealed : null;
    }

    /** The chunks of some groups. */
    static Stream<Block> images(List<@Nullable RowGroup> groups) {
        return groups.stream()
                .flatMap(group -> group == null || group.sealed == null ? Stream.empty() : group.sealed.images());
    }

    int sealedRows() {
        return sealed == null ? 0 : sealed.rows();
    }

    long bytes() {
        return delta.bytes() + (sealed == null ? 0 : sealed.valueBytes());
    }

    /** Changes may grow to a share of the rows, so that each pays for a constant amount of copying. */
    boolean needsCompaction(boolean isTail) {
        int rows = sealedRows();
        int replaced = delta.versions() - delta.insertions();
        return delta.versions() >= Math.max(TOLERATED_VERSIONS, rows / (isTail ? 2 : 8))
                || delta.bytes() >= Math.max(MOST_CHANGED_BYTES, bytes() / 16)
                || (!isTail && delta.insertions() > 0)
                || (replaced * 4L > rows + delta.insertions() && (!isTail || bytes() >= TOLERATED_BYTES));
    }

    void free() {
        delta.free();
        if (sealed != null) {
            sealed.free();
        }
    }
}
