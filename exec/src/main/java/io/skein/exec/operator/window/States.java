package io.skein.exec.operator.window;

import io.skein.core.function.AggregateFunction;
import io.skein.core.function.CallSite;
import io.skein.core.function.aggregate.Accumulator;
import io.skein.core.function.aggregate.GroupedRows;
import io.skein.core.function.aggregate.StateTable;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.AggregateCall;
import io.skein.core.plan.WindowCall;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;

/** Some states of one aggregate call, to which rows of the buffer and other states can be added. */
final class States {
    private final WindowCall call;
    private final StateTable table = new StateTable();
    private final Accumulator accumulator;
    private final RowBuffer.Cursor cursor;
    private final Vector[] arguments;
    private final Batch transfer;
    private final GroupedRows range = new GroupedRows();

    States(WindowCall call, CallSite site, RowBuffer buffer, MemoryAccount memory) {
        this.call = call;
        this.accumulator = Accumulator.of(call.function(), site, table);
        this.cursor = buffer.cursor();
        this.arguments = new Vector[call.arguments().size()];
        this.transfer = Batch.of(((AggregateFunction) call.function()).stateTypes(site.arguments()));
        table.open(memory);
    }

    /** Leaves so many states, all empty. */
    void reset(int count) {
        table.clear();
        table.growTo(count);
    }

    void addRows(int state, long from, long to) {
        long row = from;
        while (row < to) {
            int index = cursor.seek(row);
            int count = (int) Math.min(to - row, cursor.rows().size() - index);
            addRange(state, cursor.rows(), index, count);
            row += count;
        }
    }

    private void addRange(int state, Batch rows, int index, int count) {
        for (int i = 0; i < arguments.length; i++) {
            Vector column = rows.column(call.arguments().get(i));
            // Storing a reference costs a write barrier, and most rows are in the page of the one before.
            if (arguments[i] != column) {
                arguments[i] = column;
            }
        }
        if (call.filter() != AggregateCall.NO_FILTER) {
            range.assignRange(index, index + count, state);
            accumulator.add(arguments, range.where(range, (LongVector) rows.column(call.filter())));
        } else if (count == 1) {
            accumulator.add(arguments, index, state);
        } else {
            accumulator.add(arguments, range.assignRange(index, index + count, state));
        }
    }

    /** Adds a state of the same call, whose rows follow those so far. */
    void addState(int state, States source, int sourceState) {
        transfer.reset(1);
        source.accumulator.exportState(sourceState, transfer.columns(), 0);
        accumulator.merge(transfer.columns(), 0, state);
    }

    void writeResult(int state, Vector result, int row) {
        accumulator.exportResult(state, result, row);
    }
}
