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
    private final GroupKeys keys;
    private final StateTable table;
    private final GroupHashIndex hashIndex;
    private final DirectIndex directIndex;
    private int[] groups = {};
    private int[] firstRows = {};
    private boolean ascending = true;
    private long lastKey;

    GroupTable(GroupKeys keys, StateTable table, MemoryAccount memory, boolean colliding) {
        this.keys = keys;
        this.table = table;
        this.hashIndex = new GroupHashIndex(keys, table, memory, colliding);
        this.directIndex = new DirectIndex(keys, table, hashIndex, memory);
    }

    /** Whether no group but the last can get another row, if the keys go on as they have. */
    boolean isAscending() {
        return ascending;
    }

    /** Whether groups are found by hashing, which scatters them so that a large table misses the cache. */
    boolean isHashing() {
        return !ascending && !directIndex.standsAlone();
    }

    /** The group of each row of a batch of keys, valid until the next call. */
    int[] assign(Batch batch) {
        return Objects.requireNonNull(assign(batch, true));
    }

    /** As above; unless it is required, the account may refuse the memory, and then nothing changes and this is null. */
    int @Nullable [] assign(Batch batch, boolean required) {
        int most = table.size() + batch.size();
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
        directIndex.release();
        ascending = true;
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
