package io.skein.core.function.aggregate;

import io.skein.core.memory.Block;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Dictionary;
import io.skein.core.vector.Vector;
import io.skein.core.vector.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The cell of a string. One of up to eight bytes is the word itself. Whole words are read and written, thanks to the slack.
 *
 * <p>Keys never change, so those that are one entry of a dictionary share their bytes, and a row is then matched with its
 * group by comparing a word.
 */
final class BytesCell extends StateCell {
    /** Sharing a longer one would hide how much a batch of groups takes once it is loaded. */
    private static final int LONGEST_SHARED = 256;

    private static final int CACHED_BYTES = 256 << 10;

    private final StateTable table;
    private final StateHeap heap;
    private @Nullable Dictionary dictionary;
    private int generation;
    private long[] chunkOfCode = {};

    @SuppressWarnings("UnusedVariable") // Written so that the loads which warm the cache are not optimized away.
    private long touched;

    BytesCell(StateTable table) {
        this.table = table;
        this.heap = table.heap();
    }

    @Override
    public void storeAll(Block block, long at, long stride, Vector source, int[] rows, int count) {
        BytesVector strings = (BytesVector) source;
        if (!sharesEntriesOf(strings)) {
            super.storeAll(block, at, stride, source, rows, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            long cell = at + i * stride;
            long chunk = strings.isNull(row) ? StateHeap.NONE : chunkOfCode[strings.codes()[row]];
            if (chunk == StateHeap.NONE) {
                store(block, cell, strings, row);
                share(block, cell, strings, row);
            } else {
                put(block, cell, chunk, strings.lengths()[row] + 1);
            }
        }
    }

    @Override
    public boolean markOthers(
            Block block, long at, long stride, int[] groups, Vector source, int[] rows, int count, boolean[] marks) {
        BytesVector strings = (BytesVector) source;
        boolean sharing = sharesEntriesOf(strings);
        if (heap.usedBytes() > CACHED_BYTES) {
            touch(block, at, stride, groups, rows, count);
        }
        boolean any = false;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            long cell = at + groups[row] * stride;
            if (sharing && holdsShared(block, cell, strings, row)) {
                continue;
            }
            if (strings.isNull(row) ? !isNull(block, cell) : !holdsValue(block, cell, strings, row)) {
                marks[row] = true;
                any = true;
            } else if (sharing) {
                share(block, cell, strings, row);
            }
        }
        return any;
    }

    @Override
    void storeValue(Block block, long at, Vector source, int row) {
        BytesVector strings = (BytesVector) source;
        byte[] data = strings.data();
        int start = strings.starts()[row];
        int length = strings.lengths()[row];
        if (length <= Long.BYTES) {
            put(block, at, word(data, start, length), length + 1);
            return;
        }
        long chunk = heap.resize(isInHeap(block, at) ? block.getLong(at) : StateHeap.NONE, length);
        heap.page(chunk).write(StateHeap.start(chunk), data, start, length);
        put(block, at, chunk, length + 1);
    }

    @Override
    void loadValue(Block block, long at, Vector target, int row) {
        BytesVector strings = (BytesVector) target;
        long word = block.getLong(at);
        int length = tag(block, at) - 1;
        int start = strings.allocate(row, length);
        if (length <= Long.BYTES) {
            Words.putLong(strings.data(), start, word);
        } else {
            heap.page(word).read(StateHeap.start(word), strings.data(), start, length);
        }
    }

    @Override
    boolean holdsValue(Block block, long at, Vector source, int row) {
        BytesVector strings = (BytesVector) source;
        byte[] data = strings.data();
        int start = strings.starts()[row];
        int length = strings.lengths()[row];
        if (tag(block, at) != length + 1) {
            return false;
        }
        long word = block.getLong(at);
        return length <= Long.BYTES
                ? word == word(data, start, length)
                : heap.page(word).holds(StateHeap.start(word), data, start, length);
    }

    private boolean sharesEntriesOf(BytesVector strings) {
        Dictionary entries = strings.dictionary();
        if (entries != null && (entries != dictionary || generation != table.generation())) {
            dictionary = entries;
            generation = table.generation();
            chunkOfCode = chunkOfCode.length < entries.size() ? new long[entries.size()] : chunkOfCode;
            Arrays.fill(chunkOfCode, 0, entries.size(), StateHeap.NONE);
        }
        return entries != null;
    }

    private boolean holdsShared(Block block, long at, BytesVector strings, int row) {
        return isInHeap(block, at) && block.getLong(at) == chunkOfCode[strings.codes()[row]] && !strings.isNull(row);
    }

    /** For a cell that holds the row's value: its bytes become the entry's, unless that has some, which it then takes. */
    private void share(Block block, long at, BytesVector strings, int row) {
        if (isInHeap(block, at) && strings.lengths()[row] <= LONGEST_SHARED) {
            int code = strings.codes()[row];
            chunkOfCode[code] = chunkOfCode[code] == StateHeap.NONE ? block.getLong(at) : chunkOfCode[code];
            block.putLong(at, chunkOfCode[code]);
        }
    }

    /** A short loop has many cache misses in flight at once, which the comparing loop cannot. */
    private void touch(Block block, long at, long stride, int[] groups, int[] rows, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += tag(block, at + groups[rows[i]] * stride);
        }
        for (int i = 0; i < count; i++) {
            long cell = at + groups[rows[i]] * stride;
            if (isInHeap(block, cell)) {
                long chunk = block.getLong(cell);
                sum += heap.page(chunk).getByte(StateHeap.start(chunk) + tag(block, cell) - 2L);
                sum += heap.page(chunk).getByte(StateHeap.start(chunk));
            }
        }
        touched = sum;
    }

    private static boolean isInHeap(Block block, long at) {
        return tag(block, at) - 1 > Long.BYTES;
    }

    private static long word(byte[] data, int start, int remaining) {
        long word = Words.getLong(data, start);
        return remaining >= Long.BYTES ? word : word & ((1L << (remaining * Byte.SIZE)) - 1);
    }
}
