package io.skein.exec.source.csv;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Words;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Splits records into fields. This is the path of a field without quotes or escapes; the rest is its format's. It needs
 * a line feed after the last byte, so that no loop has to watch for the end.
 */
abstract sealed class FieldSplitter permits CsvSplitter, TextSplitter {
    private static final long BEYOND_LINE_ENDS = ByteMasks.repeat('\r' + 1);

    final byte delimiter;
    private final byte special;
    private final byte[] nullText;
    private final byte @Nullable [] defaultText;

    /** Whether a carriage return ends a line by itself. */
    boolean bareReturns;

    byte[] data = {};
    int end;
    int position;
    /** How many lines have ended before the position. */
    int lines;

    int fieldStart;
    int fieldLength;
    boolean fieldIsNull;
    /** Whether the field is not written as it is meant, and so cannot be a marker. */
    boolean fieldIsEscaped;

    FieldSplitter(byte delimiter, byte special, Bytes nullText, @Nullable Bytes defaultText) {
        this.delimiter = delimiter;
        this.special = special;
        this.nullText = nullText.array();
        this.defaultText = defaultText == null ? null : defaultText.array();
    }

    static FieldSplitter of(CopyFormat format) {
        return format.csv()
                ? new CsvSplitter(format.dialect(), format.nullText(), format.defaultText())
                : new TextSplitter(format);
    }

    /** The offset after the last whole record of bytes that start with one, or 0 if none is whole. */
    abstract int lastRecordEnd(byte[] bytes, int length);

    /** Reads a field whose first special byte is at the position: sets it, and stops at the byte that ends it. */
    abstract void readSpecialField(int start);

    /** The offset of the record that says that the data is over, or the length if there is none. */
    abstract int endOfData(byte[] bytes, int length);

    final void allowBareReturns() {
        bareReturns = true;
    }

    /** As in PostgreSQL, lines may end in a bare carriage return only if the first one does. */
    final void learnLineEnds(byte[] sample) {
        start(Arrays.copyOf(sample, sample.length + BytesVector.SLACK), sample.length);
        data[end] = '\n';
        bareReturns = true;
        try {
            boolean more = true;
            while (more) {
                more = nextField();
            }
            bareReturns = data[position - 1] == '\r';
        } catch (SqlError reportedWhenLoaded) {
            bareReturns = false;
        }
    }

    /** Whether a line ends with this byte. A carriage return at the very end may yet be followed by a line feed. */
    final boolean endsLine(byte[] bytes, int at, int length) {
        return bytes[at] == '\n' || (bareReturns && bytes[at] == '\r' && at + 1 < length && bytes[at + 1] != '\n');
    }

    final void start(byte[] bytes, int length) {
        data = bytes;
        end = length;
        position = 0;
        lines = 0;
    }

    final boolean hasRecord() {
        return position < end;
    }

    /** Reads one field, and returns whether its record has another. */
    final boolean nextField() {
        int start = position;
        int stop = findStop(start);
        position = stop;
        if (data[stop] == special) {
            readSpecialField(start);
        } else {
            setPlainField(start, stop);
        }
        byte terminator = data[position++];
        if (terminator == delimiter) {
            return true;
        }
        if (terminator == '\r' && data[position] == '\n') {
            position++;
        } else if (terminator == '\r' && !bareReturns) {
            throw SqlState.BAD_COPY_FILE_FORMAT.error("bare carriage return found in data");
        }
        lines++;
        return false;
    }

    final void storeField(BytesVector column, int row) {
        column.starts()[row] = fieldStart;
        column.lengths()[row] = fieldLength;
        if (fieldIsNull) {
            column.setNull(row);
        }
    }

    final String fieldText() {
        return new String(data, fieldStart, fieldLength, StandardCharsets.UTF_8);
    }

    final void setPlainField(int start, int stop) {
        fieldStart = start;
        fieldLength = stop - start;
        fieldIsNull = looksNull(start, stop);
        fieldIsEscaped = false;
    }

    final void setEscapedField(int start, int stop) {
        fieldStart = start;
        fieldLength = stop - start;
        fieldIsNull = false;
        fieldIsEscaped = true;
    }

    final boolean fieldIsDefault() {
        return !fieldIsEscaped && looksDefault(fieldStart, fieldStart + fieldLength);
    }

    final boolean looksDefault(int start, int stop) {
        return defaultText != null && Arrays.equals(data, start, stop, defaultText, 0, defaultText.length);
    }

    final boolean looksNull(int start, int stop) {
        return stop - start == nullText.length && Arrays.equals(data, start, stop, nullText, 0, nullText.length);
    }

    final boolean endsField(byte character) {
        return character == delimiter || character == '\n' || character == '\r';
    }

    private int findStop(int from) {
        byte[] bytes = data;
        long delimiters = ByteMasks.repeat(delimiter);
        long specials = ByteMasks.repeat(special);
        int at = from;
        while (true) {
            long word = Words.getLong(bytes, at);
            long mask = ByteMasks.firstMatch(word, delimiters)
                    | ByteMasks.firstMatch(word, specials)
                    | ByteMasks.firstBelow(word, BEYOND_LINE_ENDS);
            at += ByteMasks.firstIndex(mask);
            if (mask != 0) {
                if (endsField(bytes[at]) || bytes[at] == special) {
                    return at;
                }
                at++;
            }
        }
    }
}
