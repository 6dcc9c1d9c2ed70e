package io.skein.exec.operator.scan;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.host.NotInlined;
import io.skein.core.storage.chunk.Chunk;
import io.skein.core.storage.table.SealedRows;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of one batch of sealed rows that have passed every test so far, and their columns, decoded on demand. */
final class Survivors {
    private static final int[] ALL_ROWS = IntStream.range(0, Batch.MAX_ROWS).toArray();

    private final List<ColumnDefinition> columns;
    private final Batch decoded;

    /** For how many rows each column was decoded. Rows only ever leave, so the same number means the same rows. */
    private final int[] decodedRows;

    private final int[] rows = new int[Batch.MAX_ROWS];
    private @Nullable SealedRows sealed;
    private int from;
    private int size;
    private int count;
    private boolean listed;

    Survivors(TableDefinition table) {
        this.columns = table.columns();
        this.decoded = Batch.of(table.types());
        this.decodedRows = new int[columns.size()];
    }

    void start(SealedRows source, int first, int rowCount) {
        sealed = source;
        from = first;
        size = rowCount;
        count = rowCount;
        listed = false;
        Arrays.fill(decodedRows, 0);
    }

    /** The position that the rows count from. */
    int from() {
        return from;
    }

    int count() {
        return count;
    }

    boolean areAll() {
        return count == size;
    }

    /** The list, which a test shortens in place before it calls {@link #keep}. */
    int[] rows() {
        if (!listed) {
            System.arraycopy(ALL_ROWS, 0, rows, 0, count);
            listed = true;
        }
        return rows;
    }

    /** The array, for a test of all rows that writes the list itself. */
    int[] blankRows() {
        listed = true;
        return rows;
    }

    void keep(int kept) {
        count = kept;
    }

    void dropNulls(Chunk chunk) {
        if (chunk.nullCount() > 0) {
            keep(chunk.dropNulls(from, rows(), count));
        }
    }

    /** The column at a position, for the rows that are left. */
    Vector decode(int position) {
        Vector values = decoded.column(position);
        if (decodedRows[position] != count) {
            decodedRows[position] = count;
            SealedRows source = Objects.requireNonNull(sealed);
            if (areAll()) {
                NotInlined.run(() -> source.read(columns.get(position), from, count, values));
            } else {
                NotInlined.run(() -> source.gather(columns.get(position), from, rows, count, values));
            }
        }
        return values;
    }

    /** The rows that are left with the table's columns, of which only these have values. */
    Batch decode(int[] positions) {
        for (int position : positions) {
            decode(position);
        }
        return decoded.withSize(count);
    }
}
