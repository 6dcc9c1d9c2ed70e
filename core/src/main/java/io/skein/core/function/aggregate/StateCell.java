package io.skein.core.function.aggregate;

import io.skein.core.memory.Block;
import io.skein.core.type.SqlType;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;

/**
 * Keeps one value, or NULL, in twelve bytes of a block: a word and a tag. The tag is 0 for NULL, and otherwise one more
 * than a number's scale or a string's length. What does not fit the word lies in the table's heap.
 */
public abstract class StateCell {
    public static final int BYTES = Long.BYTES + Integer.BYTES;

    private static final int TAG = Long.BYTES;

    StateCell() {}

    public static StateCell of(SqlType type, StateTable table) {
        return switch (type.layout()) {
            case LONG -> new OfLong();
            case DOUBLE -> new OfDouble();
            case DECIMAL -> new OfDecimal(table.heap());
            case BYTES -> new BytesCell(table.heap());
        };
    }

    /**
     * A cell that is stored once, and may be wider than others.
     *
     * @param repeats whether several groups may have the same value
     */
    public static StateCell ofKey(SqlType type, StateTable table, boolean repeats) {
        return type.layout() == Layout.BYTES ? new StringKeyCell(table, repeats) : of(type, table);
    }

    public int bytes() {
        return BYTES;
    }

    static boolean isNull(Block block, long at) {
        return tag(block, at) == 0;
    }

    static void put(Block block, long at, long word, int tag) {
        block.putLong(at, word);
        block.putInt(at + TAG, tag);
    }

    static int tag(Block block, long at) {
        return block.getInt(at + TAG);
    }

    public final void store(Block block, long at, Vector source, int row) {
        if (source.isNull(row)) {
            put(block, at, 0, 0);
        } else {
            storeValue(block, at, source, row);
        }
    }

    /** Writes to a row that is not NULL so far. */
    public final void load(Block block, long at, Vector target, int row) {
        if (isNull(block, at)) {
            target.setNull(row);
        } else {
            loadValue(block, at, target, row);
        }
    }

    /** Whether the cell is seen at a glance to hold this. If not, it may still hold an equal value of another form. */
    public final boolean holds(Block block, long at, Vector source, int row) {
        return source.isNull(row) ? isNull(block, at) : holdsValue(block, at, source, row);
    }

    /** Stores some rows in cells that lie a stride apart. */
    public void storeAll(Block block, long at, long stride, Vector source, int[] rows, int count) {
        for (int i = 0; i < count; i++) {
            store(block, at + i * stride, source, rows[i]);
        }
    }

    /** Loads cells that lie a stride apart into the first rows of a vector that has been reset. */
    public void loadAll(Block block, long at, long stride, Vector target, int count) {
        for (int row = 0; row < count; row++) {
            load(block, at + row * stride, target, row);
        }
    }

    /** Marks those of some rows that their group's cell does not {@link #holds hold}, and returns whether any is. */
    public boolean markOthers(
            Block block, long at, long stride, int[] groups, Vector source, int[] rows, int count, boolean[] marks) {
        boolean any = false;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (!holds(block, at + groups[row] * stride, source, row)) {
                marks[row] = true;
                any = true;
            }
        }
        return any;
    }

    /** Whether the cells of all these rows' groups have their words, and one tag. It has no branch to wait for. */
    private static boolean holdAll(
            Block block, long at, long stride, int[] groups, long[] words, int tag, int[] rows, int count) {
        long difference = 0;
        for (int i = 0; i < count; i++) {
            long cell = at + groups[rows[i]] * stride;
            difference |= (block.getLong(cell) ^ words[rows[i]]) | (tag(block, cell) ^ tag);
        }
        return difference == 0;
    }

    abstract void storeValue(Block block, long at, Vector source, int row);

    abstract void loadValue(Block block, long at, Vector target, int row);

    abstract boolean holdsValue(Block block, long at, Vector source, int row);

    /** Most keys are integers, so these have loops of their own, without a call for each row. */
    private static final class OfLong extends StateCell {
        @Override
        public void storeAll(Block block, long at, long stride, Vector source, int[] rows, int count) {
            long[] values = ((LongVector) source).values();
            for (int i = 0; i < count; i++) {
                put(block, at + i * stride, values[rows[i]], source.isNull(rows[i]) ? 0 : 1);
            }
        }

        @Override
        public void loadAll(Block block, long at, long stride, Vector target, int count) {
            long[] values = ((LongVector) target).values();
            for (int row = 0; row < count; row++) {
                values[row] = block.getLong(at + row * stride);
                if (isNull(block, at + row * stride)) {
                    target.setNull(row);
                }
            }
        }

        @Override
        public boolean markOthers(
                Block block,
                long at,
                long stride,
                int[] groups,
                Vector source,
                int[] rows,
                int count,
                boolean[] marks) {
            long[] values = ((LongVector) source).values();
            return (source.hasNulls() || !holdAll(block, at, stride, groups, values, 1, rows, count))
                    && super.markOthers(block, at, stride, groups, source, rows, count, marks);
        }

        @Override
        void storeValue(Block block, long at, Vector source, int row) {
            put(block, at, ((LongVector) source).values()[row], 1);
        }

        @Override
        void loadValue(Block block, long at, Vector target, int row) {
            ((LongVector) target).values()[row] = block.getLong(at);
        }

        @Override
        boolean holdsValue(Block block, long at, Vector source, int row) {
            return block.getLong(at) == ((LongVector) source).values()[row] && !isNull(block, at);
        }
    }

    private static final class OfDouble extends StateCell {
        @Override
        void storeValue(Block block, long at, Vector source, int row) {
            put(block, at, Double.doubleToRawLongBits(((DoubleVector) source).values()[row]), 1);
        }

        @Override
        void loadValue(Block block, long at, Vector target, int row) {
            ((DoubleVector) target).values()[row] = block.getDouble(at);
        }

        @Override
        boolean holdsValue(Block block, long at, Vector source, int row) {
            return block.getDouble(at) == ((DoubleVector) source).values()[row] && !isNull(block, at);
        }
    }

    private static final class OfDecimal extends StateCell {
        private static final int WIDE_TAG = -1;

        private final StateHeap heap;

        OfDecimal(StateHeap heap) {
            this.heap = heap;
        }

        @Override
        public boolean markOthers(
                Block block,
                long at,
                long stride,
                int[] groups,
                Vector source,
                int[] rows,
                int count,
                boolean[] marks) {
            DecimalVector decimals = (DecimalVector) source;
            boolean oneTag = decimals.isUniform() && !source.hasNulls();
            int tag = oneTag ? decimals.uniformScale() + 1 : 0;
            boolean allHeld = oneTag && holdAll(block, at, stride, groups, decimals.unscaled(), tag, rows, count);
            return !allHeld && super.markOthers(block, at, stride, groups, source, rows, count, marks);
        }

        @Override
        void storeValue(Block block, long at, Vector source, int row) {
            DecimalVector decimals = (DecimalVector) source;
            int scale = decimals.scale(row);
            if (scale == DecimalVector.WIDE) {
                long chunk = tag(block, at) == WIDE_TAG ? block.getLong(at) : StateHeap.NONE;
                put(block, at, heap.writeNumeric(chunk, decimals.numeric(row)), WIDE_TAG);
            } else {
                put(block, at, decimals.unscaled()[row], scale + 1);
            }
        }

        @Override
        void loadValue(Block block, long at, Vector target, int row) {
            int tag = tag(block, at);
            if (tag == WIDE_TAG) {
                ((DecimalVector) target).setNumeric(row, heap.readNumeric(block.getLong(at)));
            } else {
                ((DecimalVector) target).setScaled(row, block.getLong(at), tag - 1);
            }
        }

        @Override
        boolean holdsValue(Block block, long at, Vector source, int row) {
            DecimalVector decimals = (DecimalVector) source;
            int scale = decimals.scale(row);
            return scale != DecimalVector.WIDE
                    && tag(block, at) == scale + 1
                    && block.getLong(at) == decimals.unscaled()[row];
        }
    }
}
