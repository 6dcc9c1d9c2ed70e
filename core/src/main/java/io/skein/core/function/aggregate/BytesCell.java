package io.skein.core.function.aggregate;

import io.skein.core.memory.Block;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import io.skein.core.vector.Words;

/** The cell of a string that may be replaced. One of up to eight bytes is the word itself. */
final class BytesCell extends StateCell {
    private final StateHeap heap;

    BytesCell(StateHeap heap) {
        this.heap = heap;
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

    /** Orders the cell's string and a row's as unsigned bytes. Neither may be NULL. */
    int compare(Block block, long at, BytesVector strings, int row) {
        int own = tag(block, at) - 1;
        int length = strings.lengths()[row];
        int start = strings.starts()[row];
        long word = block.getLong(at);
        int common = Math.min(own, length);
        for (int done = 0; done < common; done += Long.BYTES) {
            int unwanted = Math.max(0, done + Long.BYTES - common) * Byte.SIZE;
            long held = own <= Long.BYTES
                    ? Long.reverseBytes(word)
                    : heap.page(word).leadingWord((long) StateHeap.start(word) + done);
            long other = Words.getBigEndian(strings.data(), start + done);
            if (held >>> unwanted != other >>> unwanted) {
                return Long.compareUnsigned(held, other);
            }
        }
        return own - length;
    }

    private static boolean isInHeap(Block block, long at) {
        return tag(block, at) - 1 > Long.BYTES;
    }

    private static long word(byte[] data, int start, int remaining) {
        long word = Words.getLong(data, start);
        return remaining >= Long.BYTES ? word : word & ((1L << (remaining * Byte.SIZE)) - 1);
    }
}
