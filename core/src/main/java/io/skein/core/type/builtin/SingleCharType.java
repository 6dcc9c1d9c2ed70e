package io.skein.core.type.builtin;

import io.skein.core.type.JdbcType;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.sql.Types;

/**
 * {@code "char"}: one byte, held as a number from 0 to 255. Zero is written as the empty string, and a byte beyond
 * ASCII as a backslash and three octal digits.
 */
public final class SingleCharType extends SqlType {
    public static final SqlType SINGLE_CHAR = new SingleCharType();

    private SingleCharType() {
        super(TypeIdentity.builtIn(18, 1002, "char", "\"char\""), TypeCategory.INTERNAL, Layout.LONG);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        int value = length == 0 ? 0 : data[start];
        if (value == '\\' && Utf8.decode(data, start + 1, length - 1).matches("[0-7]{3}")) {
            value = Integer.parseInt(Utf8.decode(data, start + 1, length - 1), 8);
        }
        ((LongVector) target).values()[row] = value & 0xFF;
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        int value = (int) ((LongVector) source).values()[row];
        if (value > Byte.MAX_VALUE) {
            out.append('\\').append(Integer.toOctalString(value));
        } else if (value != 0) {
            out.append(value);
        }
    }

    @Override
    public JdbcType jdbcType() {
        return JdbcType.of(Types.CHAR, String.class, 1, 0);
    }
}
