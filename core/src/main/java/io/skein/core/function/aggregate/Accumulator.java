package io.skein.core.function.aggregate;

import io.skein.core.function.CallSite;
import io.skein.core.function.SqlFunction;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;

/** Computes one aggregate call in a field of a {@link StateTable}. It serves one thread at a time. */
public abstract class Accumulator {
    final StateTable table;

    private final int offset;
    private final GroupedRows present = new GroupedRows();

    Accumulator(StateTable table, int stateBytes) {
        this.table = table;
        this.offset = table.addField(stateBytes);
    }

    public static Accumulator of(SqlFunction function, CallSite site, StateTable table) {
        return ((Aggregate) function).accumulators().apply(site, table);
    }

    public final void add(Vector[] arguments, GroupedRows rows) {
        GroupedRows remaining = rows;
        for (int argument = 0; argument < arguments.length; argument++) {
            if (arguments[argument].hasNulls() && skipsNullIn(argument)) {
                remaining = present.withoutNulls(remaining, arguments[argument]);
            }
        }
        addRows(arguments, remaining);
    }

    public final void add(Vector[] arguments, int row, int group) {
        for (int argument = 0; argument < arguments.length; argument++) {
            if (arguments[argument].isNull(row) && skipsNullIn(argument)) {
                return;
            }
        }
        addRow(arguments, row, at(group));
    }

    /** Adds partial states, as if their rows came after those so far. One whose first column is NULL is empty. */
    public final void merge(Vector[] state, GroupedRows rows) {
        mergeRows(state, state[0].hasNulls() ? present.withoutNulls(rows, state[0]) : rows);
    }

    public final void merge(Vector[] state, int row, int group) {
        if (!state[0].isNull(row)) {
            mergeRow(state, row, at(group));
        }
    }

    /** Writes a group's partial state to a row that has not been written since its vectors were reset. */
    public final void exportState(int group, Vector[] state, int row) {
        writeState(at(group), state, row);
    }

    /** As {@link #exportState}, for the result. The state stays as it is. */
    public final void exportResult(int group, Vector result, int row) {
        writeResult(at(group), result, row);
    }

    /** Writes the partial states of a range of groups to the first rows of vectors that have been reset. */
    public void exportStates(int first, int count, Vector[] state) {
        for (int row = 0; row < count; row++) {
            writeState(at(first + row), state, row);
        }
    }

    /** As {@link #exportStates}, for the results. */
    public void exportResults(int first, int count, Vector result) {
        for (int row = 0; row < count; row++) {
            writeResult(at(first + row), result, row);
        }
    }

    /** Where a group's state starts in the table's rows. */
    final long at(int group) {
        return (long) group * table.width() + offset;
    }

    /** Whether a row does not count if this argument is NULL. */
    boolean skipsNullIn(int argument) {
        return true;
    }

    void addRows(Vector[] arguments, GroupedRows grouped) {
        int[] rows = grouped.rows();
        int[] groups = grouped.groups();
        for (int i = 0; i < grouped.count(); i++) {
            addRow(arguments, rows[i], at(groups[i]));
        }
    }

    void mergeRows(Vector[] state, GroupedRows grouped) {
        int[] rows = grouped.rows();
        int[] groups = grouped.groups();
        for (int i = 0; i < grouped.count(); i++) {
            mergeRow(state, rows[i], at(groups[i]));
        }
    }

    abstract void addRow(Vector[] arguments, int row, long at);

    /** By default the state is a single value, which is its own result and may be added like any other. */
    void mergeRow(Vector[] state, int row, long at) {
        addRow(state, row, at);
    }

    void writeState(long at, Vector[] state, int row) {
        writeResult(at, state[0], row);
    }

    abstract void writeResult(long at, Vector result, int row);

    static long longAt(Vector vector, int row) {
        return ((LongVector) vector).values()[row];
    }

    static double doubleAt(Vector vector, int row) {
        return ((DoubleVector) vector).values()[row];
    }

    static void setLong(Vector vector, int row, long value) {
        ((LongVector) vector).values()[row] = value;
    }

    static void setDouble(Vector vector, int row, double value) {
        ((DoubleVector) vector).values()[row] = value;
    }
}
