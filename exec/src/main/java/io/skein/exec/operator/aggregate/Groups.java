package io.skein.exec.operator.aggregate;

import io.skein.core.function.CallSite;
import io.skein.core.function.Environment;
import io.skein.core.function.aggregate.Accumulator;
import io.skein.core.function.aggregate.GroupedRows;
import io.skein.core.function.aggregate.StateTable;
import io.skein.core.host.NotInlined;
import io.skein.core.plan.AggregateCall;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The keys and the calls' states of some groups. Whoever owns it decides which group a row belongs to.
 *
 * <p>Its {@link NotInlined} calls help to halve the JIT's time on aggregation in the TPC-H benchmark.
 */
final class Groups {
    /** A batch of nothing but the longest values may be so many times as heavy as usual. */
    private static final int SKEWED_BATCHES = 8;

    private final Grouping grouping;
    private final StateTable table = new StateTable();
    private final GroupKeys keys;
    private final List<Call> calls = new ArrayList<>();
    private final int[] keyColumns;
    private final Batch inputKeys;
    private final GroupedRows filtered = new GroupedRows();
    private @Nullable Batch results;
    private @Nullable Batch states;

    /** The vectors of its arguments and of its state are those of the batch at hand. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Call(AggregateCall plan, Accumulator accumulator, Vector[] arguments, Vector[] state) {}

    Groups(Grouping grouping, Environment environment) {
        this.grouping = grouping;
        this.keys = new GroupKeys(grouping.keyTypes(), table);
        this.keyColumns = grouping.keys().stream().mapToInt(Integer::intValue).toArray();
        this.inputKeys = new Batch(new Vector[keyColumns.length]);
        for (AggregateCall call : grouping.calls()) {
            CallSite site = new CallSite(call.argumentTypes(), call.type(), environment);
            calls.add(new Call(
                    call,
                    Accumulator.of(call.function(), site, table),
                    new Vector[call.arguments().size()],
                    new Vector[call.stateTypes().size()]));
        }
    }

    /** How many of a table's groups, at least one, make a batch of a fitting size. */
    static int perBatch(StateTable table, int batchSize) {
        // The longest values may all stand together, however short the average is.
        long bytesEach =
                1 + Math.max(table.heapBytes() / Math.max(table.size(), 1), table.longestValue() / SKEWED_BATCHES);
        return (int) Math.max(1, Math.min(batchSize, BytesVector.BATCH_BYTES / bytesEach));
    }

    StateTable table() {
        return table;
    }

    GroupKeys keys() {
        return keys;
    }

    int callCount() {
        return calls.size();
    }

    /** The key columns of a batch of the input. */
    Batch keysOf(Batch input) {
        for (int key = 0; key < keyColumns.length; key++) {
            inputKeys.columns()[key] = input.column(keyColumns[key]);
        }
        return inputKeys.withSize(input.size());
    }

    void accumulate(Batch input, GroupedRows rows) {
        for (Call call : calls) {
            Vector[] arguments = call.arguments();
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = input.column(call.plan().arguments().get(i));
            }
            int filter = call.plan().filter();
            if (grouping.merging()) {
                NotInlined.run(() -> call.accumulator().merge(arguments, rows));
            } else if (filter == AggregateCall.NO_FILTER) {
                NotInlined.run(() -> call.accumulator().add(arguments, rows));
            } else {
                call.accumulator().add(arguments, filtered.where(rows, (LongVector) input.column(filter)));
            }
        }
    }

    /** A range of groups, as their keys and their partial states or their results. Valid until the next call. */
    Batch export(int first, int count, boolean asStates) {
        Batch out = exportCalls(first, count, asStates);
        keys.load(first, count, out);
        return out;
    }

    /** As {@link #export}, but leaves the columns of the keys empty. */
    Batch exportCalls(int first, int count, boolean asStates) {
        Batch out = output(asStates);
        out.reset(count);
        int column = keyColumns.length;
        for (Call call : calls) {
            if (asStates) {
                System.arraycopy(out.columns(), column, call.state(), 0, call.state().length);
                call.accumulator().exportStates(first, count, call.state());
                column += call.state().length;
            } else {
                call.accumulator().exportResults(first, count, out.column(column++));
            }
        }
        return out.withSize(count);
    }

    /** Resets a vector to one column of the results of a range of groups. The column is that of a call. */
    void exportResults(int column, int first, int count, Vector target) {
        target.reset(count);
        calls.get(column - keyColumns.length).accumulator().exportResults(first, count, target);
    }

    private Batch output(boolean asStates) {
        if (asStates) {
            states = states == null ? newOutput(true) : states;
            return states;
        }
        results = results == null ? newOutput(false) : results;
        return results;
    }

    private Batch newOutput(boolean asStates) {
        return NotInlined.get(() -> Batch.of(grouping.outputTypes(asStates)));
    }
}
