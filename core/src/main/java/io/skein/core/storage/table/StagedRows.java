package io.skein.core.storage.table;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.storage.chunk.StagedColumn;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.stream.Stream;

/** Gathers up to {@link RowIds#GROUP_ROWS} new rows of a table on the heap, seals them, and is then ready for more. */
public final class StagedRows {
    private final TableDefinition table;
    private final StagedColumn[] columns;
    private int size;

    public StagedRows(TableDefinition table) {
        this.table = table;
        this.columns = table.types().stream()
                .map(type -> new StagedColumn(Vector.of(type)))
                .toArray(StagedColumn[]::new);
    }

    public int size() {
        return size;
    }

    /** About what the rows take as plain values. */
    public long bytes() {
        long bytes = (long) size * columns.length * Long.BYTES;
        for (StagedColumn column : columns) {
            bytes += column.stringBytes();
        }
        return bytes;
    }

    /** Adds copies of a range of rows that have the table's columns. */
    public void append(Batch source, int from, int count) {
        for (int position = 0; position < columns.length; position++) {
            columns[position].append(source.column(position), from, count);
        }
        size += count;
    }

    /** The rows as a batch, which may be longer than operators accept. */
    public Batch toBatch() {
        return new Batch(Stream.of(columns).map(StagedColumn::values).toArray(Vector[]::new)).withSize(size);
    }

    /** Encodes the rows and forgets them. If that fails, this is of no more use. */
    public SealedRows seal(MemoryAccount memory) {
        SealedRows sealed =
                SealedRows.encode(table, size, position -> LazyChunk.of(columns[position].seal(memory)), null, memory);
        size = 0;
        return sealed;
    }
}
