package io.skein.exec.source.csv;

import io.skein.core.error.SqlState;
import io.skein.core.vector.Bytes;

/**
 * CSV as spreadsheets write it and people edit it. A quote opens only at the start of a field, after spaces at most, so
 * {@code 5" disk} is plain text. Any line end may follow any other.
 */
final class LooseSplitter extends CsvSplitter {
    LooseSplitter(Dialect dialect) {
        super(dialect, Bytes.utf8(""), null);
        allowBareReturns();
    }

    @Override
    int lastRecordEnd(byte[] bytes, int length) {
        int last = 0;
        int from = 0;
        while (from < length) {
            int opening = openingQuote(bytes, from, length);
            for (int at = opening; at > from; at--) {
                if (endsLine(bytes, at - 1, length)) {
                    last = at;
                    break;
                }
            }
            from = pastClosingQuote(bytes, opening + 1, length);
        }
        return last;
    }

    @Override
    void readSpecialField(int start) {
        if (skipSpaces(start) < position) {
            while (!endsField(data[position])) {
                position++;
            }
            setPlainField(start, position);
            return;
        }
        position++;
        int written = readQuoted(start);
        position = skipSpaces(position);
        if (!endsField(data[position])) {
            throw SqlState.BAD_COPY_FILE_FORMAT.error(
                    "text follows a closing quote; give escape => '\\' if quotes are escaped so,"
                            + " or quote => '' if they are plain text");
        }
        setEscapedField(start, written);
    }

    private int skipSpaces(int from) {
        int at = from;
        while (isPadding(data[at])) {
            at++;
        }
        return at;
    }

    private boolean isPadding(byte character) {
        return character == ' ' && delimiter != ' ';
    }

    private int openingQuote(byte[] bytes, int from, int length) {
        for (int at = ByteMasks.find(bytes, from, length, quote);
                at < length;
                at = ByteMasks.find(bytes, at + 1, length, quote)) {
            int before = at - 1;
            while (before >= 0 && isPadding(bytes[before])) {
                before--;
            }
            if (before < 0 || endsField(bytes[before])) {
                return at;
            }
        }
        return length;
    }

    private int pastClosingQuote(byte[] bytes, int from, int length) {
        int at = from;
        while (at < length) {
            byte next = bytes[at++];
            if (escapes(next, bytes[at])) {
                at++;
            } else if (next == quote) {
                return at;
            }
        }
        return length;
    }
}
