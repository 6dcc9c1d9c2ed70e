package io.skein.exec.source.csv;

import io.skein.core.error.SqlState;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Words;
import org.jspecify.annotations.Nullable;

/** The csv format. As in PostgreSQL, quotes may open and close anywhere in a field, and a quoted field is never NULL. */
sealed class CsvSplitter extends FieldSplitter permits LooseSplitter {
    final byte quote;
    private final byte escape;

    CsvSplitter(Dialect dialect, Bytes nullText, @Nullable Bytes defaultText) {
        super(dialect.delimiter(), dialect.quote(), nullText, defaultText);
        this.quote = dialect.quote();
        this.escape = dialect.escape();
    }

    @Override
    int lastRecordEnd(byte[] bytes, int length) {
        return escape == quote ? lastLineEndAfterEvenQuotes(bytes, length) : lastUnquotedLineEnd(bytes, length);
    }

    @Override
    int endOfData(byte[] bytes, int length) {
        return length;
    }

    @Override
    void readSpecialField(int start) {
        int written = position;
        while (!endsField(data[position])) {
            byte next = data[position++];
            if (next == quote) {
                written = readQuoted(written);
            } else {
                data[written++] = next;
            }
        }
        setEscapedField(start, written);
    }

    /** Moves the text up to the closing quote back to {@code to}, and returns where it then ends. */
    final int readQuoted(int to) {
        byte[] bytes = data;
        int written = to;
        int at = position;
        while (at < end) {
            byte next = bytes[at++];
            if (escapes(next, bytes[at])) {
                next = bytes[at++];
            } else if (next == quote) {
                position = at;
                return written;
            } else if (endsLine(bytes, at - 1, end)) {
                lines++;
            }
            bytes[written++] = next;
        }
        throw SqlState.BAD_COPY_FILE_FORMAT.error("unterminated CSV quoted field");
    }

    final boolean escapes(byte character, byte following) {
        return character == escape && (following == quote || following == escape);
    }

    /** A doubled quote closes and reopens, so a byte is quoted exactly if an odd number of quotes comes before it. */
    private int lastLineEndAfterEvenQuotes(byte[] bytes, int length) {
        long quotes = ByteMasks.repeat(quote);
        long parities = 0;
        int at = 0;
        for (; at + Long.BYTES <= length; at += Long.BYTES) {
            parities ^= ByteMasks.matches(Words.getLong(bytes, at), quotes);
        }
        boolean quoted = Long.bitCount(parities) % 2 == 1;
        for (; at < length; at++) {
            quoted ^= bytes[at] == quote;
        }
        while (at > 0 && (quoted || !endsLine(bytes, at - 1, length))) {
            quoted ^= bytes[--at] == quote;
        }
        return at;
    }

    private int lastUnquotedLineEnd(byte[] bytes, int length) {
        int last = 0;
        boolean quoted = false;
        int at = 0;
        while (at < length) {
            byte next = bytes[at++];
            if (quoted && escapes(next, bytes[at])) {
                at++;
            } else if (next == quote) {
                quoted = !quoted;
            } else if (!quoted && endsLine(bytes, at - 1, length)) {
                last = at;
            }
        }
        return last;
    }
}
