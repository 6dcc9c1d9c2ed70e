package io.skein.core.function.aggregate;

import io.skein.core.function.CallSite;
import io.skein.core.function.FunctionProperty;
import io.skein.core.function.Signature;
import io.skein.core.memory.Block;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;

/**
 * An aggregate that renders each row as a separator and an item, and strings them together. The first separator is kept
 * until the result is written, since a partial state may yet come to follow another.
 */
abstract class Concatenation extends Accumulator {
    /** The bytes, the length of the separator that they start with, and the number of items. */
    private static final List<SqlType> STATE = List.of(BuiltinTypes.BYTEA, BuiltinTypes.BIGINT, BuiltinTypes.BIGINT);

    private static final int SEPARATOR = Long.BYTES;
    private static final int ITEMS = SEPARATOR + Long.BYTES;

    private final TextBuffer buffer = new TextBuffer();

    /** Keeps the compiler from dropping the reads of {@link #fetch}. */
    int fetched;

    Concatenation(StateTable table) {
        super(table, ITEMS + Long.BYTES);
    }

    static Aggregate function(Signature signature, BiFunction<CallSite, StateTable, Accumulator> accumulators) {
        return Aggregate.of(signature, STATE, accumulators).with(FunctionProperty.COLLECTS);
    }

    /** Appends a row's separator and item to an empty buffer, and returns the length of the separator. */
    abstract int render(Vector[] arguments, int row, TextBuffer out);

    /** Appends what comes before so many items. */
    void open(long items, TextBuffer out) {}

    /** Completes a buffer that has the items, if they need it. */
    void close(TextBuffer out) {}

    @Override
    boolean skipsNullIn(int argument) {
        return false;
    }

    @Override
    final void addRows(Vector[] arguments, GroupedRows grouped) {
        fetch(grouped);
        super.addRows(arguments, grouped);
    }

    @Override
    final void mergeRows(Vector[] state, GroupedRows grouped) {
        fetch(grouped);
        super.mergeRows(state, grouped);
    }

    /** Each append would wait for its chunk to reach the cache. A loop that only reads them waits for many at once. */
    private void fetch(GroupedRows grouped) {
        Block block = table.rows();
        StateHeap heap = table.heap();
        int[] groups = grouped.groups();
        int sum = 0;
        for (int i = 0; i < grouped.count(); i++) {
            long chunk = block.getLong(at(groups[i]));
            if (chunk != StateHeap.NONE) {
                sum += heap.page(chunk).getByte(StateHeap.start(chunk) + heap.length(chunk) - 1L);
            }
        }
        fetched = sum;
    }

    @Override
    final void addRow(Vector[] arguments, int row, long at) {
        int separator = render(arguments, row, buffer.clear());
        append(at, buffer.data(), 0, buffer.length(), separator, 1);
    }

    @Override
    final void mergeRow(Vector[] state, int row, long at) {
        BytesVector bytes = (BytesVector) state[0];
        append(
                at,
                bytes.data(),
                bytes.starts()[row],
                bytes.lengths()[row],
                longAt(state[1], row),
                longAt(state[2], row));
    }

    private void append(long at, byte[] data, int start, int length, long separator, long items) {
        Block block = table.rows();
        StateHeap heap = table.heap();
        long chunk = block.getLong(at);
        if (chunk == StateHeap.NONE) {
            block.putLong(at + SEPARATOR, separator);
        }
        long before = heap.length(chunk);
        chunk = heap.resize(chunk, before + length);
        heap.page(chunk).write(StateHeap.start(chunk) + before, data, start, length);
        block.putLong(at, chunk);
        Count.increase(block, at + ITEMS, items);
    }

    @Override
    final void writeState(long at, Vector[] state, int row) {
        long chunk = table.rows().getLong(at);
        if (chunk == StateHeap.NONE) {
            Arrays.stream(state).forEach(column -> column.setNull(row));
            return;
        }
        read(chunk, 0, buffer.clear());
        buffer.copyTo((BytesVector) state[0], row);
        setLong(state[1], row, table.rows().getLong(at + SEPARATOR));
        setLong(state[2], row, table.rows().getLong(at + ITEMS));
    }

    @Override
    final void writeResult(long at, Vector result, int row) {
        long chunk = table.rows().getLong(at);
        if (chunk == StateHeap.NONE) {
            result.setNull(row);
            return;
        }
        open(table.rows().getLong(at + ITEMS), buffer.clear());
        read(chunk, (int) table.rows().getLong(at + SEPARATOR), buffer);
        close(buffer);
        buffer.copyTo((BytesVector) result, row);
    }

    private void read(long chunk, int skipped, TextBuffer out) {
        int length = table.heap().length(chunk) - skipped;
        int start = out.extend(length);
        table.heap().page(chunk).read((long) StateHeap.start(chunk) + skipped, out.data(), start, length);
    }
}
