package io.skein.exec.operator.aggregate;

import io.skein.core.function.aggregate.StateCell;
import io.skein.core.function.aggregate.StateTable;
import io.skein.core.host.NotInlined;
import io.skein.core.type.SqlType;
import io.skein.core.type.ValueOrder;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.List;

/**
 * The keys of the groups in a table, as cells of their rows.
 *
 * <p>Its {@link NotInlined} calls help to halve the JIT's time on aggregation in the TPC-H benchmark.
 */
final class GroupKeys {
    private final StateTable table;
    private final List<SqlType> types;
    private final StateCell[] cells;
    private final ValueOrder[] orders;
    private final int[] offsets;
    private final Batch stored;

    GroupKeys(List<SqlType> types, StateTable table) {
        this.table = table;
        this.types = types;
        this.cells = types.stream()
                .map(type -> StateCell.ofKey(type, table, types.size() > 1))
                .toArray(StateCell[]::new);
        this.orders = types.stream().map(SqlType::order).toArray(ValueOrder[]::new);
        this.offsets = new int[cells.length];
        for (int key = 0; key < cells.length; key++) {
            offsets[key] = table.addField(cells[key].bytes());
        }
        this.stored = Batch.of(types);
    }

    List<SqlType> types() {
        return types;
    }

    /** Adds a group to the table for each of these rows of a batch of keys. */
    void addGroups(Batch keys, int[] rows, int count) {
        int first = table.size();
        table.growTo(first + count);
        for (int key = 0; key < cells.length; key++) {
            StateCell cell = cells[key];
            long at = at(first, key);
            Vector values = keys.column(key);
            NotInlined.run(() -> cell.storeAll(table.rows(), at, table.width(), values, rows, count));
        }
    }

    /** Writes the keys of a range of groups to the first columns of a batch that has been reset. */
    void load(int first, int count, Batch target) {
        for (int key = 0; key < cells.length; key++) {
            cells[key].loadAll(table.rows(), at(first, key), table.width(), target.column(key), count);
        }
    }

    /** The keys of a range of groups, valid until the next call of any method. */
    Batch load(int first, int count) {
        stored.reset(count);
        load(first, count, stored);
        return stored.withSize(count);
    }

    /** Marks each of these rows that is not seen at a glance to have the key of its group. Returns whether any is. */
    boolean markDoubtful(Batch keys, int[] rows, int count, int[] groupOfRow, boolean[] doubtful) {
        boolean any = false;
        for (int key = 0; key < cells.length; key++) {
            StateCell cell = cells[key];
            long at = at(0, key);
            Vector values = keys.column(key);
            any |= NotInlined.get(
                    () -> cell.markOthers(table.rows(), at, table.width(), groupOfRow, values, rows, count, doubtful));
        }
        return any;
    }

    /** For a first key that is an integer, and not NULL. */
    long firstKeyOf(int group) {
        return table.rows().getLong(at(group, 0));
    }

    boolean matches(int group, Batch keys, int row) {
        for (int key = 0; key < cells.length; key++) {
            if (!cells[key].holds(table.rows(), at(group, key), keys.column(key), row)) {
                Vector value = stored.column(key);
                value.reset(1);
                cells[key].load(table.rows(), at(group, key), value, 0);
                if (!orders[key].same(value, 0, keys.column(key), row)) {
                    return false;
                }
            }
        }
        return true;
    }

    private long at(int group, int key) {
        return (long) group * table.width() + offsets[key];
    }
}
