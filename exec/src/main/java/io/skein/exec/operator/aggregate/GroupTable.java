package io.skein.exec.operator.aggregate;

import io.skein.core.function.aggregate.StateTable;
import io.skein.core.host.NotInlined;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives each distinct key a group of a state table. For as long as the first key ascends, a row either continues the
 * last group or starts a new one, and no index is built.
 *
 * <p>Its {@link NotInlined} calls help to halve the JIT's time on aggregation in the TPC-H benchmark.
 */
final class GroupTable {
    /** A smaller table costs little to grow, and says little about how many groups are still to come. */
    private static final int FEWEST_TO_GROW_AHEAD = 1 << 12;

    private static final int MOST_GROWTH = 8;

    /** What the hash index takes for a group, at most. */
    private static final int INDEX_BYTES = 32;

    private final GroupKeys keys;
    private final StateTable table;
    private final GroupHashIndex hashIndex;
    private final DirectIndex directIndex;
    private final MemoryAccount memory;
    private long expectedGroups;
    private int roomAhead;
    private int[] groups = {};
    private int[] firstRows = {};
    private boolean ascending = true;
    private long lastKey;

    GroupTable(GroupKeys keys, StateTable table, MemoryAccount memory, boolean colliding) {
        this.keys = keys;
        this.table = table;
        this.memory = memory;
        this.hashIndex = new GroupHashIndex(keys, table, memory, colliding);
        this.directIndex = new DirectIndex(keys, table, hashIndex, memory);
    }

    /** Says how many groups are likely. The table then grows towards that in a few large steps, if memory is plentiful. */
    void expect(long groupCount) {
        expectedGroups = groupCount;
    }

    /** Whether no group but the last can get another row, if the keys go on as they have. */
    boolean isAscending() {
        return ascending;
    }

    /** The group of each row of a batch of keys, valid until the next call. */
    int[] assign(Batch batch) {
        return Objects.requireNonNull(assign(batch, true));
    }

    /** As above; unless it is required, the account may refuse the memory, and then nothing changes and this is null. */
    int @Nullable [] assign(Batch batch, boolean required) {
        int most = table.size() + batch.size();
        if (most > roomAhead && table.size() >= FEWEST_TO_GROW_AHEAD && isHashing()) {
            growAhead(most);
        }
        if (!required && !table.tryReserve(most)) {
            return null;
        }
        ascending = ascending && ascends(batch);
        int[] codes = ascending ? null : NotInlined.<int @Nullable []>get(() -> directIndex.encode(batch));
        if (isHashing() && !hashIndex.reserve(most, required)) {
            return null;
        }
        if (groups.length < batch.size()) {
            groups = new int[Math.max(batch.size(), 2 * groups.length)];
            firstRows = new int[groups.length];
        }
        if (ascending) {
            NotInlined.run(() -> append(batch));
        } else if (codes == null) {
            NotInlined.run(() -> hashIndex.assign(batch, groups));
        } else {
            NotInlined.run(() -> directIndex.assign(batch, codes, groups));
        }
        return groups;
    }

    /** Removes all groups, and keeps most of the memory for the next. */
    void clear() {
        table.clear();
        hashIndex.clear();
        directIndex.release();
        ascending = true;
    }

    void release() {
        table.release();
        hashIndex.release();
        roomAhead = 0;
        directIndex.release();
        ascending = true;
    }

    private boolean isHashing() {
        return !ascending && !directIndex.standsAlone();
    }

    /** Each doubling moves all rows and slots, so skipping some saves much of the cost of a new group. */
    private void growAhead(int needed) {
        long affordable = memory.limit() / 4 / (table.width() + INDEX_BYTES);
        long wanted = Math.min(Math.min(expectedGroups, (long) MOST_GROWTH * needed), affordable);
        if (wanted > needed && wanted <= StateTable.MAX_GROUPS) {
            roomAhead = (int) wanted;
            if (table.tryReserve(roomAhead)) {
                hashIndex.reserve(roomAhead, false);
            }
        }
    }

    /** With more keys than one, equal first keys say nothing, so those must ascend strictly. */
    private boolean ascends(Batch batch) {
        if (batch.width() == 0 || !(batch.column(0) instanceof LongVector first)) {
            return false;
        }
        long[] values = first.values();
        boolean strictly = batch.width() > 1;
        long previous = table.size() == 0 ? Long.MIN_VALUE : lastKey;
        for (int row = 0; row < batch.size(); row++) {
            if (values[row] < previous || (strictly && values[row] == previous) || first.isNull(row)) {
                return false;
            }
            previous = values[row];
        }
        return true;
    }

    private void append(Batch batch) {
        long[] values = ((LongVector) batch.column(0)).values();
        int lastGroup = table.size() - 1;
        long previous = lastGroup < 0 ? ~values[0] : lastKey;
        int added = 0;
        for (int row = 0; row < batch.size(); row++) {
            long difference = values[row] ^ previous;
            previous = values[row];
            firstRows[added] = row;
            added += (int) ((difference | -difference) >>> 63);
            groups[row] = lastGroup + added;
        }
        lastKey = previous;
        keys.addGroups(batch, firstRows, added);
    }
}
