package io.skein.exec.source.csv;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.function.Environment;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.RowPicker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Turns a chunk's records into batches of typed values: first it finds the fields, then it converts column by column.
 * With the option DEFAULT, a second set of columns says which fields asked for their default.
 */
final class RecordParser {
    private final CopyFile file;
    private final FieldSplitter splitter;
    private final Rejects rejects;
    private final int batchSize;
    private final BytesVector[] fields;
    private final LongVector[] defaulted;
    private final FieldConverter[] converters;
    private final Map<Integer, DomainFailures> domains = new TreeMap<>();
    private final boolean plain;
    private final Batch values;
    private final RowPicker picker;
    private final int[] lines;
    /** The first bad value of each row of the batch that has one. */
    private final TreeMap<Integer, BadValue> badValues = new TreeMap<>();

    /** For each row of the batch that is too short, the first column that it lacks. */
    private final Map<Integer, Integer> shortRows = new HashMap<>();

    private @Nullable BadLine pending;
    /** The line after the chunk's last record, if the chunk was cut there for not being UTF-8. */
    private @Nullable BadLine undecodable;

    private record BadValue(SqlError error, int column) {}

    RecordParser(CopyFile file, FieldSplitter splitter, Rejects rejects, Environment environment, int batchSize) {
        List<SqlType> types = new ArrayList<>();
        file.columns().forEach(column -> types.add(column.type()));
        this.file = file;
        this.splitter = splitter;
        this.rejects = rejects;
        this.batchSize = batchSize;
        this.fields = new BytesVector[types.size()];
        this.defaulted = new LongVector[file.format().defaultText() == null ? 0 : types.size()];
        this.converters = new FieldConverter[types.size()];
        this.plain = defaulted.length == 0
                && file.neverNull().isEmpty()
                && file.nullEvenIfQuoted().isEmpty();
        this.lines = new int[batchSize];
        Arrays.setAll(fields, column -> new BytesVector());
        Arrays.setAll(defaulted, column -> new LongVector());
        Arrays.setAll(converters, column -> new FieldConverter(environment.textForm(types.get(column))));
        types.addAll(Collections.nCopies(defaulted.length, BuiltinTypes.BOOLEAN));
        this.values = new Batch(new Vector[types.size()]);
        file.domainTests().forEach((column, test) -> domains.put(column, new DomainFailures(test, types, environment)));
        this.picker = new RowPicker(types);
        System.arraycopy(defaulted, 0, values.columns(), fields.length, defaulted.length);
    }

    void start(RecordChunk chunk) {
        try {
            chunk.requireUtf8();
        } catch (BadLine bad) {
            undecodable = bad;
            chunk.cutAt(bad.line(), splitter);
        }
        splitter.start(chunk.bytes(), chunk.length());
        if (chunk.number() == 0
                && file.format().header() != CopyFormat.Header.NONE
                && (splitter.hasRecord() || undecodable == null)) {
            readHeader();
        }
    }

    boolean hasNext() {
        return pending != null || undecodable != null || splitter.hasRecord();
    }

    /** The next records, valid until the next call. An error waits its turn, since a row before it may break a constraint. */
    Batch next() {
        if (pending != null) {
            throw pending;
        }
        if (undecodable != null && !splitter.hasRecord()) {
            throw undecodable;
        }
        // A record has at least a byte for each column, which keeps the vectors of a small file short.
        int capacity = Math.min(batchSize, (splitter.end - splitter.position) / Math.max(fields.length, 1) + 1);
        for (BytesVector column : fields) {
            column.reset(capacity);
            column.borrow(splitter.data);
        }
        for (LongVector column : defaulted) {
            column.reset(capacity);
        }
        shortRows.clear();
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
        // A row of no columns is an empty line.
        boolean more = fields.length > 0 || splitter.nextField() || splitter.fieldLength > 0;
        for (int column = 0; column < fields.length; column++) {
            if (!more) {
                pad(row, column);
                return;
            }
            more = splitter.nextField();
            if (!plain) {
                applyOptions(column, row);
            }
            splitter.storeField(fields[column], row);
        }
        if (more) {
            throw SqlState.BAD_COPY_FILE_FORMAT.error("extra data after last expected column");
        }
    }

    /** PostgreSQL converts the fields that a row has before it misses the rest, so a bad value is what counts. */
    private void pad(int row, int firstMissing) {
        shortRows.put(row, firstMissing);
        for (int column = firstMissing; column < fields.length; column++) {
            fields[column].starts()[row] = 0;
            fields[column].lengths()[row] = 0;
            fields[column].setNull(row);
        }
    }

    private void applyOptions(int column, int row) {
        if (splitter.fieldIsNull) {
            splitter.fieldIsNull = !file.neverNull().get(column);
        } else if (file.nullEvenIfQuoted().get(column)) {
            splitter.fieldIsNull = splitter.looksNull(splitter.fieldStart, splitter.fieldStart + splitter.fieldLength);
        }
        if (defaulted.length > 0) {
            boolean wantsDefault = splitter.fieldIsDefault();
            if (wantsDefault && !file.columns().get(column).mayHaveDefault()) {
                throw SqlState.BAD_COPY_FILE_FORMAT.error(
                        "unexpected default marker: column \"%s\" has no default value", name(column));
            }
            defaulted[column].values()[row] = wantsDefault ? 1 : 0;
            splitter.fieldIsNull |= wantsDefault;
        }
    }

    private Batch convert(int rows) {
        badValues.clear();
        for (int column = 0; column < fields.length; column++) {
            int current = column;
            values.columns()[column] = converters[column].convert(
                    fields[column], rows, (row, error) -> badValues.putIfAbsent(row, new BadValue(error, current)));
        }
        domains.forEach((column, domain) -> domain.find(values.withSize(rows), (row, error) -> {
            if (column < shortRows.getOrDefault(row, fields.length)) {
                badValues.putIfAbsent(row, new BadValue(error, column));
            }
        }));
        return badValues.isEmpty() && shortRows.isEmpty() ? values.withSize(rows) : goodRows(values.withSize(rows));
    }

    /** The rows without a bad value, up to the first that may not be skipped. */
    private Batch goodRows(Batch batch) {
        int[] kept = picker.rowsOf(batch);
        int count = 0;
        for (int row = 0; row < batch.size(); row++) {
            BadValue bad = badValues.get(row);
            if (bad == null && shortRows.containsKey(row)) {
                SqlError missing =
                        SqlState.BAD_COPY_FILE_FORMAT.error("missing data for column \"%s\"", name(shortRows.get(row)));
                pending = new BadLine(missing, lines[row], null);
                break;
            }
            if (bad == null) {
                lines[count] = lines[row];
                kept[count++] = row;
                continue;
            }
            SqlError refusal = rejects.refusal(bad.error());
            if (refusal != null) {
                pending = new BadLine(refusal, lines[row], name(bad.column()));
                break;
            }
        }
        return picker.pick(batch, count);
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
