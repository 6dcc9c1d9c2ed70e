package io.skein.core.type.row;

import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.array.PackedValue;
import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.LiteralParser;
import io.skein.core.vector.Vector;

/** Reads and prints a row as {@code (1,"a b",)}, where a field with no text at all is NULL. */
final class RowText extends LiteralParser {
    private static final String NEEDS_QUOTES = "\"\\(),";

    RowText(byte[] data, int start, int length) {
        super("record", data, start, length);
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
        TextBuffer field = new TextBuffer();
        skipSpaces();
        expect("(", "missing left parenthesis");
        for (int position = 0; position < type.size(); position++) {
            if (position > 0) {
                expect(",", "too few columns");
            }
            if (readField(",)", field)) {
                SqlType fieldType = type.parts().get(position);
                Vector value = Vector.of(fieldType);
                value.reset(1);
                fieldType.parse(context, field.data(), 0, field.length(), value, 0);
                PackedValue.append(value, 0, packed);
            } else {
                PackedValue.appendNull(packed);
            }
        }
        expect(")", "too many columns");
        require(skipSpaces() < 0, "junk after right parenthesis");
        return packed;
    }
}
