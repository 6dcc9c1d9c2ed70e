package io.skein.exec.source.csv;

import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Prints rows as the lines of COPY TO, in UTF-8. It serves one thread at a time. */
final class CopyLines {
    /** Printing pauses at this much text, so that rows which print long do not fill the heap. */
    static final int MOST_BYTES = 1 << 20;

    private static final String CONTROLS = "\b\f\n\r\t\u000b";
    private static final String CONTROL_LETTERS = "bfnrtv";
    private static final byte[] END_OF_DATA = {'\\', '.'};

    private final CopyFormat format;
    private final TextForm[] forms;
    private final BitSet alwaysQuoted;
    /** By byte: whether it makes a value need quotes, or in the text format an escape. */
    private final boolean[] special = new boolean[256];

    private final TextBuffer text = new TextBuffer();
    private final TextBuffer value = new TextBuffer();

    CopyLines(CopyFormat format, List<SqlType> types, BitSet alwaysQuoted, Zone zone) {
        this.format = format;
        this.forms = types.stream().map(type -> TextForm.of(type, zone)).toArray(TextForm[]::new);
        this.alwaysQuoted = alwaysQuoted;
        String characters = format.csv() ? "\r\n" + (char) format.dialect().quote() : CONTROLS + '\\';
        characters.chars().forEach(character -> special[character] = true);
        special[format.dialect().delimiter()] = true;
    }

    /** What has been printed since the reader last cleared it. */
    TextBuffer text() {
        return text;
    }

    void printHeader(List<String> names) {
        for (int column = 0; column < forms.length; column++) {
            separate(column);
            value.clear().append(names.get(column));
            appendValue(false);
        }
        text.append('\n');
    }

    /** Prints from a row on, until the batch ends or the text is long. Returns the first row that is left. */
    int print(Batch batch, int from) {
        int row = from;
        while (row < batch.size() && text.length() < MOST_BYTES) {
            appendRow(batch, row++);
        }
        return row;
    }

    private void appendRow(Batch batch, int row) {
        for (int column = 0; column < forms.length; column++) {
            separate(column);
            Vector values = batch.column(column);
            if (values.isNull(row)) {
                text.append(format.nullText().array(), 0, format.nullText().length());
            } else {
                forms[column].print(values, row, value.clear());
                appendValue(alwaysQuoted.get(column));
            }
        }
        text.append('\n');
    }

    private void separate(int column) {
        if (column > 0) {
            text.append(format.dialect().delimiter());
        }
    }

    private void appendValue(boolean forceQuotes) {
        if (format.csv() && (forceQuotes || hasSpecialByte() || looksLikeMarker())) {
            appendQuoted();
        } else if (!format.csv() && hasSpecialByte()) {
            appendEscaped();
        } else {
            text.append(value.data(), 0, value.length());
        }
    }

    private boolean hasSpecialByte() {
        byte[] bytes = value.data();
        boolean found = false;
        for (int at = 0; at < value.length(); at++) {
            found |= special[bytes[at] & 0xff];
        }
        return found;
    }

    private boolean looksLikeMarker() {
        return holds(format.nullText().array()) || (forms.length == 1 && holds(END_OF_DATA));
    }

    private boolean holds(byte[] marker) {
        return Arrays.equals(value.data(), 0, value.length(), marker, 0, marker.length);
    }

    private void appendQuoted() {
        Dialect dialect = format.dialect();
        text.append(dialect.quote());
        for (int at = 0; at < value.length(); at++) {
            byte next = value.data()[at];
            if (next == dialect.quote() || next == dialect.escape()) {
                text.append(dialect.escape());
            }
            text.append(next);
        }
        text.append(dialect.quote());
    }

    private void appendEscaped() {
        for (int at = 0; at < value.length(); at++) {
            int next = value.data()[at] & 0xff;
            if (special[next]) {
                int control = CONTROLS.indexOf(next);
                text.append('\\').append(control < 0 ? next : CONTROL_LETTERS.charAt(control));
            } else {
                text.append(next);
            }
        }
    }
}
