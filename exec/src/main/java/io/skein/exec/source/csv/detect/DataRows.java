package io.skein.exec.source.csv.detect;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.vector.Bytes;
import io.skein.exec.source.csv.RecordCursor;
import io.skein.exec.source.csv.RecordRange;
import io.skein.exec.source.csv.cell.Cell;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.Objects;

/** The rows of a table's region, without empty rows and repetitions of the header. */
final class DataRows implements AutoCloseable {
    private static final byte[] FENCE = {'`', '`', '`'};

    private final RecordCursor records;
    private final ReadOptions options;
    private final int width;
    private final BitSet rowWidths = new BitSet();
    private final byte[][] header;
    private final Cell cell = new Cell();
    private final boolean keepsEmptyRows;
    private boolean afterGap;
    private long lineOfNulls;

    DataRows(CsvText text, Outline outline, RecordRange region, ReadOptions options) {
        this.options = options;
        this.width = outline.width();
        this.keepsEmptyRows = Objects.requireNonNullElse(options.keepEmptyRows, false);
        this.header = outline.header().stream()
                .filter(name -> outline.headerIsNoData())
                .map(name -> name.strip().getBytes(StandardCharsets.UTF_8))
                .toArray(byte[][]::new);
        outline.rowWidths().forEach(rowWidths::set);
        this.records = text.records(region, outline.dialect());
    }

    boolean next() {
        if (!nextOfAnyWidth()) {
            return false;
        }
        int fields = records.width();
        if (fields < width && !isBlank() && !rowWidths.get(fields) && !options.padRows) {
            throw misfit(
                    "give pad_rows => true if the rest are NULL, or footer => N to drop the last rows", fields + 1);
        }
        if (fields > width && !isBlank() && !(rowWidths.get(fields) && isEmptyFrom(width))) {
            throw misfit(
                    "a value that holds the delimiter needs quotes; if the table starts on this line, give skip => "
                            + (line() - 1),
                    width + 1);
        }
        return true;
    }

    boolean nextOfAnyWidth() {
        afterGap = false;
        lineOfNulls = 0;
        while (records.next()) {
            if (isBlank() ? keepsEmptyRows : !repeatsHeader() && !closesFence()) {
                return true;
            }
            afterGap |= isBlank();
            if (isBlank() && records.width() == width) {
                lineOfNulls = line();
            }
        }
        return false;
    }

    /** A field of the row, valid until the next is asked for. */
    Cell cell(int field) {
        return cell(field, false);
    }

    /** @param asText whether spaces within quotes belong to the value */
    Cell cell(int field, boolean asText) {
        if (field >= records.width()) {
            return cell.absent();
        }
        if (options.verbatim || (asText && records.isQuoted(field) && records.end(field) > records.start(field))) {
            cell.verbatim(records.data(), records.start(field), records.end(field), records.isQuoted(field));
        } else {
            trimmed(field);
        }
        Bytes nullText = options.nullText;
        return nullText != null && cell.holds(nullText.array()) ? cell.absent() : cell;
    }

    /** Whether an empty row was dropped just before this one. */
    boolean isAfterGap() {
        return afterGap;
    }

    /** The line of such a row if it has a field for each column, as a row of NULLs would; or else 0. */
    long lineOfNulls() {
        return lineOfNulls;
    }

    long offset() {
        return records.offset();
    }

    long line() {
        return records.line();
    }

    String place() {
        return records.place();
    }

    @Override
    public void close() {
        records.close();
    }

    private Cell trimmed(int field) {
        return cell.trimmed(records.data(), records.start(field), records.end(field));
    }

    /** In a single column, a pair of quotes is how an empty value is told from an empty row. */
    private boolean isBlank() {
        return isEmptyFrom(0) && !(width == 1 && records.width() == 1 && records.isQuoted(0));
    }

    private boolean isEmptyFrom(int first) {
        for (int field = first; field < records.width(); field++) {
            if (!trimmed(field).isAbsent()) {
                return false;
            }
        }
        return true;
    }

    /** As it does where files were joined end to end. */
    private boolean repeatsHeader() {
        boolean same = header.length == records.width();
        for (int field = 0; same && field < header.length; field++) {
            same = trimmed(field).holds(header[field]);
        }
        return same;
    }

    private boolean closesFence() {
        return width > 1 && records.width() == 1 && trimmed(0).holds(FENCE);
    }

    private SqlError misfit(String advice, int column) {
        return SqlState.BAD_COPY_FILE_FORMAT
                .error("expected %d fields but found %d; %s", width, records.width(), advice)
                .in(place() + ", column " + column);
    }
}
