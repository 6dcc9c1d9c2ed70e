package io.skein.exec.source.csv;

import io.skein.core.error.SqlState;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.Words;

/** The text format, in which a backslash escapes the next character, and {@code \.} on a line ends the data. */
final class TextSplitter extends FieldSplitter {
    private static final byte BACKSLASH = '\\';

    TextSplitter(CopyFormat format) {
        super(format.dialect().delimiter(), BACKSLASH, format.nullText(), format.defaultText());
    }

    @Override
    int lastRecordEnd(byte[] bytes, int length) {
        int at = length;
        while (!startsRecord(bytes, at, length)) {
            at--;
        }
        return at;
    }

    @Override
    int endOfData(byte[] bytes, int length) {
        long backslashes = ByteMasks.repeat(BACKSLASH);
        long dots = ByteMasks.repeat('.');
        for (int word = 0; word < length; word += Long.BYTES) {
            long mask = ByteMasks.matches(Words.getLong(bytes, word), backslashes)
                    & ByteMasks.matches(Words.getLong(bytes, word + 1), dots);
            for (; mask != 0; mask &= mask - 1) {
                int at = word + ByteMasks.firstIndex(mask);
                if (at + 2 < length
                        && startsRecord(bytes, at, length)
                        && (bytes[at + 2] == '\n' || bytes[at + 2] == '\r')) {
                    return at;
                }
            }
        }
        return length;
    }

    @Override
    void readSpecialField(int start) {
        int stop = position;
        while (!endsField(data[stop])) {
            stop += data[stop] == BACKSLASH && stop + 1 < end ? 2 : 1;
        }
        // NULL is recognized before escapes are, so that \\N is the text \N.
        if (looksNull(start, stop) || looksDefault(start, stop)) {
            position = stop;
            setPlainField(start, stop);
            return;
        }
        int written = unescape(stop);
        Utf8.validate(data, start, written - start);
        setEscapedField(start, written);
    }

    private boolean startsRecord(byte[] bytes, int at, int length) {
        return at == 0 || (endsLine(bytes, at - 1, length) && !isEscaped(bytes, at - 1));
    }

    private static boolean isEscaped(byte[] bytes, int at) {
        int first = at;
        while (first > 0 && bytes[first - 1] == BACKSLASH) {
            first--;
        }
        return (at - first) % 2 == 1;
    }

    private int unescape(int stop) {
        int written = position;
        while (position < stop) {
            byte next = data[position++];
            if (next != BACKSLASH) {
                data[written++] = next;
            } else if (position < stop) {
                data[written++] = (byte) escaped(stop);
            }
        }
        return written;
    }

    private int escaped(int stop) {
        if (atDigit(8, stop)) {
            return number(8, 3, stop);
        }
        byte letter = data[position++];
        return switch (letter) {
            case 'b' -> '\b';
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'v' -> 0x0b;
            case 'x' -> atDigit(16, stop) ? number(16, 2, stop) : letter;
            case '.' -> throw SqlState.BAD_COPY_FILE_FORMAT.error("end-of-copy marker is not alone on its line");
            case '\n' -> {
                lines++;
                yield letter;
            }
            default -> letter;
        };
    }

    private int number(int radix, int mostDigits, int stop) {
        int value = 0;
        for (int digits = 0; digits < mostDigits && atDigit(radix, stop); digits++) {
            value = value * radix + Character.digit(data[position++], radix);
        }
        return value;
    }

    private boolean atDigit(int radix, int stop) {
        return position < stop && Character.digit(data[position], radix) >= 0;
    }
}
