package io.skein.core.storage.table;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.storage.chunk.StoredString;
import io.skein.core.storage.chunk.TaggedValues;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * One row as a self-contained image: its length, its number of slots, and the {@linkplain TaggedValues tags, words and
 * tails} of its values. A column's slot is its id, so the image outlives changes to the table's definition.
 */
public final class RowImage {
    private static final int SLOTS = 4;
    private static final int TAGS = 8;

    private final int[] slotOfColumn;
    private final int slots;

    /** Writes rows that have the table's columns. */
    public RowImage(TableDefinition table) {
        this.slotOfColumn =
                table.columns().stream().mapToInt(ColumnDefinition::id).toArray();
        this.slots = table.nextColumnId();
    }

    /** Takes the image of a sealed row, which starts a block and lasts until the call returns. */
    @FunctionalInterface
    interface Visitor {
        void visit(int position, Block image);
    }

    /** Makes images of the sealed rows at some positions. */
    static void forEachOf(
            SealedRows sealed, BitSet positions, TableDefinition table, MemoryAccount memory, Visitor visitor) {
        RowImage format = new RowImage(table);
        Batch rows = Batch.of(table.types());
        int[] listed = new int[(int) Math.min(Batch.MAX_ROWS, 1 + BytesVector.BATCH_BYTES / sealed.bytesPerRow())];
        Block image = Block.EMPTY;
        try {
            for (int next = positions.nextSetBit(0); next >= 0; ) {
                int count = 0;
                for (; next >= 0 && count < listed.length; next = positions.nextSetBit(next + 1)) {
                    listed[count++] = next;
                }
                for (int column = 0; column < rows.width(); column++) {
                    sealed.gather(table.columns().get(column), 0, listed, count, rows.column(column));
                }
                for (int row = 0; row < count; row++) {
                    int length = format.measure(rows, row);
                    if (length > image.size()) {
                        memory.free(image);
                        image = memory.allocate(length);
                    }
                    format.write(rows, row, image, 0);
                    visitor.visit(listed[row], image);
                }
            }
        } finally {
            memory.free(image);
        }
    }

    static int length(Block block, long image) {
        return block.getInt(image);
    }

    /** Whether an image from a file holds each of the table's values within its length. */
    static boolean isSound(Block block, long image, int length, TableDefinition table) {
        int slots = block.getInt(image + SLOTS);
        if (length(block, image) != length || slots < 0 || TAGS + slots * (1L + Long.BYTES) > length) {
            return false;
        }
        for (ColumnDefinition column : table.columns()) {
            int id = column.id();
            if (id < slots
                    && !TaggedValues.isSound(
                            block,
                            image,
                            TAGS + id,
                            word(slots, id),
                            column.type().layout(),
                            length)) {
                return false;
            }
        }
        return true;
    }

    static void read(Block block, long image, ColumnDefinition column, Vector to, int row) {
        int slots = block.getInt(image + SLOTS);
        if (column.id() < slots) {
            TaggedValues.read(block, image, TAGS + column.id(), word(slots, column.id()), to, row);
        } else {
            to.set(row, column.missingValue());
        }
    }

    /** Where the value in a column of strings lies, unless the image is older than the column. */
    static @Nullable StoredString string(Block block, long image, ColumnDefinition column) {
        int slots = block.getInt(image + SLOTS);
        return column.id() < slots ? TaggedValues.string(block, image, word(slots, column.id())) : null;
    }

    /** Whether the value in a column of longs is within a range, which NULL never is. */
    static boolean isWithin(Block block, long image, ColumnDefinition column, long least, long greatest) {
        int slots = block.getInt(image + SLOTS);
        if (column.id() >= slots) {
            return column.missingValue() instanceof Long value && value >= least && value <= greatest;
        }
        long value = block.getLong(image + word(slots, column.id()));
        return value >= least && value <= greatest && block.getByte(image + TAGS + column.id()) != TaggedValues.NULL;
    }

    int measure(Batch rows, int row) {
        long length = word(slots, slots);
        for (int column = 0; column < slotOfColumn.length; column++) {
            length += TaggedValues.tailBytes(rows.column(column), row);
        }
        if (length > 1 << 30) {
            throw SqlState.PROGRAM_LIMIT_EXCEEDED.error("a row of %d bytes exceeds the limit of 1 GB", length);
        }
        return (int) length;
    }

    void write(Batch rows, int row, Block block, long image) {
        int tail = word(slots, slots);
        if (slots > slotOfColumn.length) {
            block.fill(image, tail, TaggedValues.NULL);
        }
        for (int column = 0; column < slotOfColumn.length; column++) {
            int slot = slotOfColumn[column];
            tail += TaggedValues.write(rows.column(column), row, block, image, TAGS + slot, word(slots, slot), tail);
        }
        block.putInt(image, tail);
        block.putInt(image + SLOTS, slots);
    }

    private static int word(int slots, int slot) {
        return TAGS + slots + slot * Long.BYTES;
    }
}
