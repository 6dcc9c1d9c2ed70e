package io.skein.core.type.row;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.array.PackedValue;
import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.Vector;

/** Reads and prints a row as {@code (1,"a b",)}, where a field with no text at all is NULL. */
final class RowText {
    private static final String NEEDS_QUOTES = "\"\\(),";

    private final byte[] data;
    private final int start;
    private final int end;
    private final TextBuffer field = new TextBuffer();
    private int at;

    RowText(byte[] data, int start, int length) {
        this.data = data;
        this.start = start;
        this.end = start + length;
        this.at = start;
    }

    static void print(RowType type, TextContext context, Vector[] fields, TextBuffer out) {
        TextBuffer text = new TextBuffer();
        out.append('(');
        for (int position = 0; position < fields.length; position++) {
            if (position > 0) {
                out.append(',');
            }
            if (!fields[position].isNull(0)) {
                type.parts().get(position).print(context, fields[position], 0, text.clear());
                appendQuotedIfNeeded(text, out);
            }
        }
        out.append(')');
    }

    private static void appendQuotedIfNeeded(TextBuffer text, TextBuffer out) {
        byte[] bytes = text.data();
        boolean plain = text.length() > 0;
        for (int i = 0; plain && i < text.length(); i++) {
            plain = NEEDS_QUOTES.indexOf(bytes[i]) < 0 && !Ascii.isSpace(bytes[i]);
        }
        if (plain) {
            out.append(bytes, 0, text.length());
            return;
        }
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            out.repeat(bytes[i], bytes[i] == '"' || bytes[i] == '\\' ? 2 : 1);
        }
        out.append('"');
    }

    /** Returns the packed row. */
    TextBuffer parse(RowType type, TextContext context) {
        TextBuffer packed = new TextBuffer();
        skipSpaces();
        expect('(', "missing left parenthesis");
        for (int position = 0; position < type.size(); position++) {
            if (position > 0) {
                expect(',', "too few columns");
            }
            if (atEndOfField()) {
                PackedValue.appendNull(packed);
            } else {
                readField();
                SqlType fieldType = type.parts().get(position);
                Vector value = Vector.of(fieldType);
                value.reset(1);
                fieldType.parse(context, field.data(), 0, field.length(), value, 0);
                PackedValue.append(value, 0, packed);
            }
        }
        expect(')', "too many columns");
        skipSpaces();
        if (at < end) {
            throw malformed("junk after right parenthesis");
        }
        return packed;
    }

    /** Quotes may begin and end anywhere in a field, and within them two quotes stand for one. */
    private void readField() {
        field.clear();
        boolean quoted = false;
        while (quoted || !atEndOfField()) {
            byte character = next();
            if (character == '\\' || (character == '"' && quoted && isAt('"'))) {
                field.append(next());
            } else if (character == '"') {
                quoted = !quoted;
            } else {
                field.append(character);
            }
        }
    }

    private byte next() {
        if (at == end) {
            throw malformed("unexpected end of input");
        }
        return data[at++];
    }

    private boolean atEndOfField() {
        return isAt(',') || isAt(')');
    }

    private boolean isAt(char symbol) {
        return at < end && data[at] == symbol;
    }

    private void expect(char symbol, String problem) {
        if (!isAt(symbol)) {
            throw malformed(problem);
        }
        at++;
    }

    private void skipSpaces() {
        while (at < end && Ascii.isSpace(data[at])) {
            at++;
        }
    }

    private SqlError malformed(String problem) {
        return SqlState.INVALID_TEXT_REPRESENTATION.error(
                "malformed record literal: \"%s\" (%s)", Utf8.decode(data, start, end - start), problem);
    }
}
