package io.skein.core.type.builtin;

import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.BadInput;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code tid}: the id of a row, written as its row group and its place there, from 1. */
public final class TidType extends SqlType {
    public static final SqlType TID = new TidType();

    private static final int OFFSET_BITS = 16;
    private static final Pattern SYNTAX = Pattern.compile("\\(\\s*(-?\\d{1,15})\\s*,\\s*(\\d{1,5})\\s*\\)");

    private TidType() {
        super(TypeIdentity.builtIn(27, 1010, "tid"), TypeCategory.OTHER, Layout.LONG);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        String text = Utf8.decode(data, start, length);
        Matcher parts = SYNTAX.matcher(Ascii.strip(text));
        if (!parts.matches() || Integer.parseInt(parts.group(2)) > 1 << OFFSET_BITS) {
            throw BadInput.syntax(this, text);
        }
        ((LongVector) target).values()[row] =
                (Long.parseLong(parts.group(1)) << OFFSET_BITS) + Integer.parseInt(parts.group(2)) - 1;
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        long id = ((LongVector) source).values()[row];
        out.append("(" + (id >> OFFSET_BITS) + "," + ((id & ((1 << OFFSET_BITS) - 1)) + 1) + ")");
    }
}
