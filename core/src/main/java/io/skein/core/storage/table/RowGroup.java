package io.skein.core.storage.table;

import io.skein.core.memory.Block;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a range of ids.
 *
 * @param sealedAt the stamp of the sealed rows
 * @param delta has the versions that are newer, and overrides the sealed rows
 * @param changed the positions of the rows that a {@link Revision} changed in making these sealed rows, if one did
 * @param older the group before that revision, with the same positions and the same delta
 */
record RowGroup(
        @Nullable SealedRows sealed,
        long sealedAt,
        Delta delta,
        @Nullable BitSet changed,
        @Nullable RowGroup older) {
    /** Reading fewer changed rows than this costs less than sealing them. */
    private static final int TOLERATED_VERSIONS = 2048;

    private static final int TOLERATED_BYTES = 1 << 20;

    /** Changed rows stay in memory and each checkpoint writes them again, so wide ones are sealed however few they are. */
    private static final int MOST_CHANGED_BYTES = 8 << 20;

    RowGroup(@Nullable SealedRows sealed, long sealedAt, Delta delta) {
        this(sealed, sealedAt, delta, null, null);
    }

    /** This or the newest of its older states whose stamp is no later than the given one. */
    @Nullable
    RowGroup asOf(long stamp) {
        RowGroup state = this;
        while (state != null && state.sealedAt > stamp) {
            state = state.older;
        }
        return state;
    }

    @Nullable
    SealedRows sealedAsOf(long stamp) {
        RowGroup state = asOf(stamp);
        return state == null ? null : state.sealed;
    }

    /** The stamp at which a row was last sealed or revised, or 0 if none of the states has done that. */
    long sealedAt(int offset) {
        int position = changed == null || sealed == null ? -1 : sealed.storedPositionOf(offset);
        RowGroup state = this;
        while (state != null && state.changed != null && (position < 0 || !state.changed.get(position))) {
            state = state.older;
        }
        return state == null ? 0 : state.sealedAt;
    }

    /** Whether a revision has deleted a row after a stamp. */
    boolean dropsAfter(int offset, long stamp) {
        int position = changed == null || sealed == null ? -1 : sealed.storedPositionOf(offset);
        return sealed != null && position >= 0 && sealed.isDeleted(position) && sealedAt(offset) > stamp;
    }

    /** The positions of the rows that revisions have changed after a stamp. */
    BitSet revisedAfter(long stamp) {
        BitSet positions = new BitSet();
        for (RowGroup state = this; state != null && state.sealedAt > stamp; state = state.older) {
            if (state.changed != null) {
                positions.or(state.changed);
            }
        }
        return positions;
    }

    /** Visits the ids of those rows, given the group's first id. */
    void forEachRevisedAfter(long stamp, long firstRow, LongConsumer action) {
        revisedAfter(stamp).stream()
                .forEach(position ->
                        action.accept(firstRow + Objects.requireNonNull(sealed).offsetAt(position)));
    }

    /** The sealed rows of this and its older states, down to one that is left out. */
    @SuppressWarnings("ReferenceEquality")
    List<SealedRows> sealedDownTo(@Nullable RowGroup end) {
        List<SealedRows> all = new ArrayList<>();
        for (RowGroup state = this; state != null && state != end; state = state.older) {
            if (state.sealed != null) {
                all.add(state.sealed);
            }
        }
        return all;
    }

    /** This group with its state as of a stamp as the oldest. It must have one. */
    RowGroup startingAt(long stamp) {
        List<RowGroup> newer = new ArrayList<>();
        RowGroup state = this;
        for (; state.sealedAt > stamp; state = Objects.requireNonNull(state.older)) {
            newer.add(state);
        }
        RowGroup result = new RowGroup(state.sealed, 0, delta);
        for (int i = newer.size() - 1; i >= 0; i--) {
            RowGroup next = newer.get(i);
            result = new RowGroup(next.sealed, next.sealedAt, delta, next.changed, result);
        }
        return result;
    }

    /** The chunks of some groups. */
    static Stream<Block> images(List<@Nullable RowGroup> groups) {
        return groups.stream()
                .flatMap(group -> group == null || group.sealed == null ? Stream.empty() : group.sealed.images());
    }

    int sealedRows() {
        return sealed == null ? 0 : sealed.rows();
    }

    /** Of the sealed rows, by revisions. */
    int deletedRows() {
        return sealed == null ? 0 : sealed.deletedRows();
    }

    long bytes() {
        return delta.bytes() + (sealed == null ? 0 : sealed.valueBytes());
    }

    /** Changes may grow to a share of the rows, so that each pays for a constant amount of copying. */
    boolean needsCompaction(boolean isTail) {
        int rows = sealedRows();
        int versions = delta.versions() + deletedRows();
        int replaced = versions - delta.insertions();
        return versions >= Math.max(TOLERATED_VERSIONS, rows / (isTail ? 2 : 8))
                || delta.bytes() >= Math.max(MOST_CHANGED_BYTES, bytes() / 16)
                || (!isTail && delta.insertions() > 0)
                || (replaced * 4L > rows + delta.insertions() && (!isTail || bytes() >= TOLERATED_BYTES));
    }

    void free() {
        delta.free();
        if (sealed != null) {
            sealed.free();
        }
        freeOlder();
    }

    /** Frees the sealed rows that revisions have replaced. */
    void freeOlder() {
        if (older != null) {
            older.sealedDownTo(null).forEach(SealedRows::free);
        }
    }
}
