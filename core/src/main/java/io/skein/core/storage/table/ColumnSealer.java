package io.skein.core.storage.table;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.host.HeapShare;
import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.storage.chunk.Chunk;
import io.skein.core.storage.chunk.Chunks;
import io.skein.core.storage.chunk.StoredString;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Vector;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Encodes the columns of rows that are stored already. Values are encoded on the heap, and updates can make a group's
 * values as large as they like, so a large column is encoded in parts.
 */
final class ColumnSealer {
    /** A part ends with the value that reaches this size. A string that is larger by itself is a part of its own. */
    static final long PART_BYTES = Math.min(16 << 20, HeapShare.VECTOR_BYTES / 8);

    /** About what the objects of a numeric take that does not fit in a long, apart from its digits. */
    private static final int WIDE_DECIMAL_BYTES = 96;

    private final int rows;
    private final Values values;
    private final MemoryAccount memory;
    private final Consumer<Stream<Block>> spill;

    /** Where the rows come from. */
    @FunctionalInterface
    interface Values {
        void copy(ColumnDefinition column, int row, Vector to, int toRow);

        /** Resets a vector to all rows of a column, if that is quick and they make one part. */
        default boolean gather(ColumnDefinition column, Vector to) {
            return false;
        }

        /** Where a string lies, if it may be larger than a part. Rows that were written with this heap need not say. */
        default @Nullable StoredString findLarge(ColumnDefinition column, int row) {
            return null;
        }
    }

    /** @param spill is offered each part of a large column, and may move it out of memory */
    ColumnSealer(int rows, Values values, MemoryAccount memory, Consumer<Stream<Block>> spill) {
        this.rows = rows;
        this.values = values;
        this.memory = memory;
        this.spill = spill;
    }

    LazyChunk seal(ColumnDefinition column) {
        Vector part = Vector.of(column.type());
        if (values.gather(column, part)) {
            return LazyChunk.of(Chunks.encode(part, rows, memory));
        }
        List<Chunk> parts = new ArrayList<>();
        try {
            for (int from = 0; from < rows; ) {
                StoredString large = largeString(column, from);
                Chunk chunk =
                        large == null ? Chunks.encode(part, fill(part, column, from), memory) : large.encode(memory);
                parts.add(chunk);
                if (chunk.rows() < rows) {
                    spill.accept(Stream.of(chunk.image()));
                }
                from += chunk.rows();
            }
            return LazyChunk.of(parts, memory);
        } catch (RuntimeException | Error failure) {
            parts.forEach(chunk -> memory.free(chunk.image()));
            throw failure;
        }
    }

    /** Resets a vector to the rows of the next part, and returns how many they are. */
    private int fill(Vector part, ColumnDefinition column, int from) {
        part.reset(rows - from);
        int count = 0;
        long bytes = 0;
        while (from + count < rows && bytes < PART_BYTES && largeString(column, from + count) == null) {
            values.copy(column, from + count, part, count);
            bytes += variableBytes(part, count++);
        }
        return count;
    }

    private @Nullable StoredString largeString(ColumnDefinition column, int row) {
        StoredString string = column.type().layout() == Layout.BYTES ? values.findLarge(column, row) : null;
        return string != null && string.length() > PART_BYTES ? string : null;
    }

    private static long variableBytes(Vector part, int row) {
        if (part.isNull(row)) {
            return 0;
        }
        if (part instanceof BytesVector strings) {
            return strings.lengths()[row];
        }
        if (part instanceof DecimalVector decimals && decimals.scale(row) == DecimalVector.WIDE) {
            BigDecimal value = decimals.numeric(row).value();
            return WIDE_DECIMAL_BYTES + (long) value.precision() + Math.abs(value.scale());
        }
        return 0;
    }
}
