package io.skein.core.type.builtin;

import io.skein.core.error.SqlState;
import io.skein.core.type.JavaForm;
import io.skein.core.type.JdbcType;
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
import java.sql.Types;
import java.util.List;
import java.util.regex.Pattern;

/** {@code oid}: an unsigned integer of 32 bits. */
public final class OidType extends SqlType {
    public static final SqlType OID = new OidType();

    public static final long MAX_VALUE = 0xFFFF_FFFFL;

    /** As in C, a leading zero makes the number octal. */
    private static final Pattern SYNTAX = Pattern.compile("[-+]?(?:0[xX]\\p{XDigit}+|0[0-7]*|[1-9]\\d*)");

    private static final List<JavaForm<?>> FORMS =
            List.of(JavaForm.ofLongs(Long.class, oid -> oid, OidType::requireInRange));

    private OidType() {
        super(TypeIdentity.builtIn(26, 1028, "oid"), TypeCategory.NUMBER, Layout.LONG);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        ((LongVector) target).values()[row] = parse(Utf8.decode(data, start, length));
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        out.appendNumber(((LongVector) source).values()[row]);
    }

    @Override
    public boolean isPreferred() {
        return true;
    }

    @Override
    public JdbcType jdbcType() {
        return JdbcType.of(Types.BIGINT, Long.class, 10, 0);
    }

    @Override
    public List<JavaForm<?>> javaForms() {
        return FORMS;
    }

    private static long requireInRange(long value) {
        if (value < 0 || value > MAX_VALUE) {
            throw new ArithmeticException("not an OID");
        }
        return value;
    }

    /** A negative integer stands for the OID that has the same bits. */
    private long parse(String text) {
        String number = Ascii.strip(text);
        if (!SYNTAX.matcher(number).matches()) {
            throw BadInput.syntax(this, text);
        }
        long value;
        try {
            value = Long.decode(number);
        } catch (NumberFormatException overflow) {
            value = Long.MAX_VALUE;
        }
        if (value < Integer.MIN_VALUE || value > MAX_VALUE) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error("value \"%s\" is out of range for type oid", text);
        }
        return value & MAX_VALUE;
    }
}
