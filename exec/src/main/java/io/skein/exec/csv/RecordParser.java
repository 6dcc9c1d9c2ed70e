package io.skein.exec.csv;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a chunk's records into batches of typed values: first it finds the fields, then it converts column by column. */
final class RecordParser {
    private final CopyFile file;
    private final Splitter splitter;
    private final int batchSize;
    private final BytesVector[] fields;
    private final FieldConverter[] converters;
    private final Batch values;
    private final int[] lines;
    private @Nullable BadLine pending;

    RecordParser(CopyFile file, ZoneId zone, int batchSize) {
        List<ColumnDefinition> columns = file.columns();
        this.file = file;
        this.splitter = Splitter.of(file.format());
        this.batchSize = batchSize;
        this.fields = new BytesVector[columns.size()];
        this.converters = new FieldConverter[columns.size()];
        this.values = new Batch(new Vector[columns.size()]);
        this.lines = new int[batchSize];
        Arrays.setAll(fields, column -> new BytesVector());
        Arrays.setAll(
                converters, column -> new FieldConverter(columns.get(column).type(), zone));
    }

    void start(Chunk chunk) {
        chunk.requireUtf8();
        splitter.start(chunk.bytes(), chunk.length());
        if (chunk.number() == 0 && file.format().header() != CopyFormat.Header.NONE && splitter.hasRecord()) {
            readHeader();
        }
    }

    boolean hasNext() {
        return pending != null || splitter.hasRecord();
    }

    /** The next records, valid until the next call. An error waits its turn, since a row before it may break a constraint. */
    Batch next() {
        if (pending != null) {
            throw pending;
        }
        // A record has at least a byte for each column, which keeps the vectors of a small file short.
        int capacity = Math.min(batchSize, (splitter.end - splitter.position) / Math.max(fields.length, 1) + 1);
        for (BytesVector column : fields) {
            column.reset(capacity);
            column.borrow(splitter.data);
        }
        int rows = 0;
        try {
            for (; rows < capacity && splitter.hasRecord(); rows++) {
                lines[rows] = splitter.lines;
                split(rows);
            }
        } catch (SqlError malformed) {
            pending = new BadLine(malformed, lines[rows], null);
        }
        return convert(rows);
    }

    /** The line within the chunk on which a row of the last batch starts. */
    int lineOf(int row) {
        return lines[row];
    }

    int linesRead() {
        return splitter.lines;
    }

    private void split(int row) {
        boolean more = true;
        for (int column = 0; column < fields.length; column++) {
            if (!more) {
                throw SqlState.BAD_COPY_FILE_FORMAT.error("missing data for column \"%s\"", name(column));
            }
            more = splitter.nextField();
            splitter.storeField(fields[column], row);
        }
        if (more) {
            throw SqlState.BAD_COPY_FILE_FORMAT.error("extra data after last expected column");
        }
    }

    /** After a bad value, the other columns are converted as far as its row, in case one has an earlier. */
    private Batch convert(int rows) {
        int goodRows = rows;

        for (int column = 0; column < fields.length; column++) {
            FieldConverter converter = converters[column];
            try {
                values.columns()[column] = converter.convert(fields[column], goodRows);
            } catch (SqlError bad) {
                goodRows = converter.failedRow();
                pending = new BadLine(bad, lines[goodRows], name(column));
                values.columns()[column] = converter.convert(fields[column], goodRows);
            }
        }
        return values.withSize(goodRows);
    }

    private void readHeader() {
        List<String> names = new ArrayList<>();
        try {
            for (boolean more = true; more; names.add(splitter.fieldText())) {
                more = splitter.nextField();
            }
            List<String> expected =
                    file.columns().stream().map(ColumnDefinition::name).toList();
            if (file.format().header() == CopyFormat.Header.MATCH && !names.equals(expected)) {
                throw SqlState.BAD_COPY_FILE_FORMAT.error(
                        "the header names %s, but the columns are %s", names, expected);
            }
        } catch (SqlError malformed) {
            throw new BadLine(malformed, 0, null);
        }
    }

    private String name(int column) {
        return file.columns().get(column).name();
    }
}
