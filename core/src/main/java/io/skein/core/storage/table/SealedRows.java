package io.skein.core.storage.table;

import static io.skein.core.storage.durable.RecordReader.require;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.storage.chunk.Chunk;
import io.skein.core.storage.chunk.Chunks;
import io.skein.core.storage.chunk.IntegerChunk;
import io.skein.core.storage.durable.RecordReader;
import io.skein.core.storage.durable.RecordWriter;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The immutable rows of a group, as a chunk for each column. */
public final class SealedRows {
    private final MemoryAccount memory;
    private final int rows;

    /** By column id. A column that was added after the rows were sealed has none. */
    private final @Nullable LazyChunk[] chunks;

    /** The offset of each row, unless that is its position. */
    private final @Nullable LazyChunk offsets;

    /** A bit for each position, if a revision has deleted any rows. */
    private final long @Nullable [] deleted;

    private final int deletedRows;
    private final long valueBytes;
    private final long bytesPerRow;
    private boolean freed;

    private SealedRows(MemoryAccount memory, int rows, @Nullable LazyChunk[] chunks, @Nullable LazyChunk offsets) {
        this(memory, rows, chunks, offsets, null);
    }

    private SealedRows(
            MemoryAccount memory,
            int rows,
            @Nullable LazyChunk[] chunks,
            @Nullable LazyChunk offsets,
            long @Nullable [] deleted) {
        this.deleted = deleted;
        this.deletedRows = deletedWithin(0, rows);
        this.memory = memory;
        this.rows = rows;
        this.chunks = chunks;
        this.offsets = offsets;
        this.valueBytes = Stream.of(chunks)
                .filter(Objects::nonNull)
                .mapToLong(LazyChunk::valueBytes)
                .sum();
        long atWidest = Stream.of(chunks)
                .filter(Objects::nonNull)
                .mapToLong(chunk -> chunk.valueBytesAtWidest(rows))
                .sum();
        this.bytesPerRow = atWidest / rows + 1;
    }

    /** Encodes up to {@link RowIds#GROUP_ROWS} rows that have the table's columns. */
    public static SealedRows encode(TableDefinition table, Batch batch, MemoryAccount memory) {
        return encode(
                table,
                batch.size(),
                position -> LazyChunk.of(Chunks.encode(batch.column(position), batch.size(), memory)),
                null,
                memory);
    }

    /**
     * Encodes rows that are stored already, of any width, with little of them on the heap at a time.
     *
     * @param spill is offered the images, and may move them out of memory
     */
    static SealedRows seal(
            TableDefinition table,
            int rows,
            ColumnSealer.Values values,
            @Nullable LongVector offsets,
            MemoryAccount memory,
            Consumer<Stream<Block>> spill) {
        ColumnSealer sealer = new ColumnSealer(rows, values, memory, spill);
        SealedRows sealed =
                encode(table, rows, position -> sealer.seal(table.columns().get(position)), offsets, memory);
        try {
            spill.accept(sealed.images());
            return sealed;
        } catch (RuntimeException | Error failure) {
            sealed.free();
            throw failure;
        }
    }

    static SealedRows encode(
            TableDefinition table,
            int rows,
            IntFunction<LazyChunk> columns,
            @Nullable LongVector offsets,
            MemoryAccount memory) {
        @Nullable LazyChunk[] chunks = new LazyChunk[table.nextColumnId()];
        try {
            for (int position = 0; position < table.columns().size(); position++) {
                chunks[table.columns().get(position).id()] = columns.apply(position);
            }
            boolean dense = offsets == null || offsets.values()[rows - 1] == rows - 1;
            return new SealedRows(
                    memory,
                    rows,
                    chunks,
                    dense ? null : LazyChunk.of(Chunks.encode(Objects.requireNonNull(offsets), rows, memory)));
        } catch (RuntimeException | Error failure) {
            new SealedRows(memory, rows, chunks, null).free();
            throw failure;
        }
    }

    /** With those that have been deleted, which keep their positions. */
    public int rows() {
        return rows;
    }

    /** What the values take once they are decoded. */
    public long valueBytes() {
        return valueBytes;
    }

    /** The same for an average row, where the rows are widest; at least 1. */
    public long bytesPerRow() {
        return bytesPerRow;
    }

    /** What one column's values take once they are decoded. */
    long valueBytes(ColumnDefinition column) {
        LazyChunk chunk = column.id() < chunks.length ? chunks[column.id()] : null;
        if (chunk == null) {
            return column.missingValue() instanceof Bytes value ? (long) rows * value.array().length : 0;
        }
        return chunk.valueBytes();
    }

    /** Null if every row has the column's {@linkplain ColumnDefinition#missingValue missing value}. */
    public @Nullable Chunk chunk(ColumnDefinition column) {
        LazyChunk chunk = column.id() < chunks.length ? chunks[column.id()] : null;
        return chunk == null ? null : chunk.get();
    }

    /** Resets a vector to a range of a column. */
    public void read(ColumnDefinition column, int from, int count, Vector to) {
        Chunk chunk = chunk(column);
        if (chunk == null) {
            to.fill(column.missingValue(), count);
        } else {
            chunk.read(from, count, to);
        }
    }

    /** Resets a vector to some rows of a column, which ascend and count from {@code from}. */
    public void gather(ColumnDefinition column, int from, int[] selected, int count, Vector to) {
        Chunk chunk = chunk(column);
        if (chunk == null) {
            to.fill(column.missingValue(), count);
        } else {
            chunk.gather(from, selected, count, to);
        }
    }

    public Stream<Block> images() {
        return allChunks().flatMap(LazyChunk::images);
    }

    /** Frees the chunks that no other revision shares. Doing it again does nothing. */
    public void free() {
        if (!freed) {
            freed = true;
            allChunks().forEach(chunk -> chunk.release(memory));
        }
    }

    /** These rows, for another owner to free. */
    SealedRows share() {
        return withColumns(Map.of());
    }

    /** These rows with other chunks for some column ids, which it takes over. */
    SealedRows withColumns(Map<Integer, Chunk> replaced) {
        return revised(replaced, deleted);
    }

    /** These rows, less those at some positions. */
    SealedRows without(BitSet positions) {
        BitSet all = deletedPositions();
        all.or(positions);
        return revised(Map.of(), Arrays.copyOf(all.toLongArray(), (rows + Long.SIZE - 1) / Long.SIZE));
    }

    BitSet deletedPositions() {
        return deleted == null ? new BitSet() : BitSet.valueOf(deleted);
    }

    int deletedRows() {
        return deletedRows;
    }

    boolean isDeleted(int position) {
        return deleted != null && (deleted[position / Long.SIZE] >>> position & 1) != 0;
    }

    /** How many rows of a range of positions have been deleted. */
    int deletedWithin(int from, int to) {
        int count = 0;
        for (int at = from; deleted != null && at < to; at = (at | (Long.SIZE - 1)) + 1) {
            long wanted = to - at >= Long.SIZE ? -1 : (1L << (to - at)) - 1;
            count += Long.bitCount(deleted[at / Long.SIZE] >>> at & wanted);
        }
        return count;
    }

    /** Shortens a list of rows, which count from {@code from}, to those that have not been deleted. */
    int dropDeleted(int from, int[] selected, int count) {
        long[] bits = deleted;
        if (bits == null) {
            return count;
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int position = from + selected[i];
            selected[kept] = selected[i];
            kept += (int) ~(bits[position >>> 6] >>> position) & 1;
        }
        return kept;
    }

    /** Whether each row's offset is its position. */
    boolean isDense() {
        return offsets == null;
    }

    void write(RecordWriter out) {
        out.number(rows).number(chunks.length);
        for (LazyChunk chunk : chunks) {
            out.optional(chunk, present -> present.write(out));
        }
        out.optional(offsets, present -> present.write(out));
    }

    static SealedRows read(RecordReader in, TableDefinition table) {
        int rows = in.integer();
        require(rows > 0 && rows <= RowIds.GROUP_ROWS, "number of rows");
        @Nullable LazyChunk[] chunks = new LazyChunk[in.length()];
        for (int id = 0; id < chunks.length; id++) {
            chunks[id] = in.flag() ? LazyChunk.read(in) : null;
        }
        for (ColumnDefinition column : table.columns()) {
            LazyChunk chunk = column.id() < chunks.length ? chunks[column.id()] : null;
            require(chunk == null || chunk.mayHold(rows, column.type().layout()), "column");
        }
        LazyChunk offsets = in.optional(() -> LazyChunk.read(in));
        require(offsets == null || offsets.mayHold(rows, Layout.LONG), "row offsets");
        return new SealedRows(in.memory(), rows, chunks, offsets);
    }

    void readRow(ColumnDefinition column, int position, Vector to, int row) {
        Chunk chunk = chunk(column);
        if (chunk == null) {
            to.set(row, column.missingValue());
        } else {
            chunk.readRow(position, to, row);
        }
    }

    int offsetAt(int position) {
        return offsets == null ? position : (int) ((IntegerChunk) offsets.get()).get(position);
    }

    /** The position of the row with this offset, or -1 if there is none or it has been deleted. */
    int positionOf(int offset) {
        int position = storedPositionOf(offset);
        return position >= 0 && isDeleted(position) ? -1 : position;
    }

    /** The same, but a deleted row is found too. */
    int storedPositionOf(int offset) {
        int position = rowsBefore(offset);
        return position < rows && offsetAt(position) == offset ? position : -1;
    }

    int rowsBefore(int offset) {
        int high = Math.min(offset, rows);
        if (offsets == null) {
            return high;
        }
        IntegerChunk stored = (IntegerChunk) offsets.get();
        // The position is behind the offset by no more than the number of gaps.
        int low = (int) Math.min(high, Math.max(0, offset - (stored.greatest() + 1 - rows)));
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (stored.get(middle) < offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private SealedRows revised(Map<Integer, Chunk> replaced, long @Nullable [] nowDeleted) {
        int columns = chunks.length;
        for (int id : replaced.keySet()) {
            columns = Math.max(columns, id + 1);
        }
        @Nullable LazyChunk[] revised = Arrays.copyOf(chunks, columns);
        replaced.forEach((id, chunk) -> revised[id] = LazyChunk.of(chunk));
        SealedRows result = new SealedRows(memory, rows, revised, offsets, nowDeleted);
        // The owners are counted last, so that a full heap cannot leave them counted for rows that were never made.
        for (int id = 0; id < chunks.length; id++) {
            LazyChunk kept = chunks[id];
            if (kept != null && kept == revised[id]) {
                kept.share();
            }
        }
        if (offsets != null) {
            offsets.share();
        }
        return result;
    }

    private Stream<LazyChunk> allChunks() {
        return Stream.concat(Stream.of(chunks), Stream.ofNullable(offsets)).filter(Objects::nonNull);
    }
}
