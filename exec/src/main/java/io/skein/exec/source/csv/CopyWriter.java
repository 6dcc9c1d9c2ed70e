package io.skein.exec.source.csv;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import io.skein.exec.source.file.ByteSink;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes rows as COPY TO does. */
public final class CopyWriter {
    private static final int BUFFER_BYTES = 64 << 10;
    private static final String CONTROLS = "\b\f\n\r\t\u000b";
    private static final String CONTROL_LETTERS = "bfnrtv";
    private static final byte[] END_OF_DATA = {'\\', '.'};

    private final ByteSink output;
    private final CopyFormat format;
    private final TextForm[] forms;
    private final BitSet alwaysQuoted;
    /** By byte: whether it makes a value need quotes, or in the text format an escape. */
    private final boolean[] special = new boolean[256];

    private final TextBuffer text = new TextBuffer();
    private final TextBuffer value = new TextBuffer();
    private final @Nullable CharsetEncoder encoder;

    public CopyWriter(ByteSink output, CopyFormat format, List<SqlType> types, BitSet alwaysQuoted, Zone zone) {
        this.output = output;
        this.format = format;
        this.forms = types.stream().map(type -> TextForm.of(type, zone)).toArray(TextForm[]::new);
        this.alwaysQuoted = alwaysQuoted;
        this.encoder = encoder(format.encoding());
        String characters = format.csv() ? "\r\n" + (char) format.dialect().quote() : CONTROLS + '\\';
        characters.chars().forEach(character -> special[character] = true);
        special[format.dialect().delimiter()] = true;
    }

    /** Writes the header and every batch up to the end, commits the output, and returns the number of rows. */
    public long write(List<String> names, Supplier<Batch> batches) {
        if (format.header() != CopyFormat.Header.NONE) {
            for (int column = 0; column < forms.length; column++) {
                separate(column);
                value.clear().append(names.get(column));
                appendValue(false);
            }
            text.append('\n');
        }
        long rows = 0;
        for (Batch batch = batches.get(); batch.hasRows(); batch = batches.get()) {
            for (int row = 0; row < batch.size(); row++) {
                appendRow(batch, row);
            }
            rows += batch.size();
        }
        flush();
        output.commit();
        return rows;
    }

    private static @Nullable CharsetEncoder encoder(@Nullable Charset encoding) {
        if (encoding == null || encoding.equals(StandardCharsets.UTF_8)) {
            return null;
        }
        if (!encoding.canEncode()) {
            throw SqlError.unsupported("writing the encoding " + encoding);
        }
        return encoding.newEncoder();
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
        if (text.append('\n').length() >= BUFFER_BYTES) {
            flush();
        }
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

    private void flush() {
        if (encoder == null) {
            output.write(text.data(), text.length());
        } else {
            writeEncoded(encoder, CharBuffer.wrap(text.toString()));
        }
        text.clear();
    }

    /** The encoder keeps its state between calls, so that a byte order mark is written once. */
    private void writeEncoded(CharsetEncoder to, CharBuffer characters) {
        ByteBuffer bytes = ByteBuffer.allocate(BUFFER_BYTES);
        while (characters.hasRemaining()) {
            if (to.encode(characters, bytes.clear(), false).isError()) {
                throw SqlState.UNTRANSLATABLE_CHARACTER.error(
                        "character \"%c\" has no equivalent in encoding \"%s\"",
                        Character.codePointAt(characters, 0), to.charset());
            }
            output.write(bytes.array(), bytes.position());
        }
    }
}
