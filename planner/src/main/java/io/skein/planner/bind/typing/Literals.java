package io.skein.planner.bind.typing;

import io.skein.core.expr.Expr;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Bytes;
import io.skein.planner.sql.syntax.Expression;
import java.math.BigInteger;

/** The constants that a statement spells out. */
public final class Literals {
    /** Any number of so many digits is a long. */
    private static final int DIGITS_THAT_FIT = 18;

    private Literals() {}

    public static Expr of(Expression.Literal literal) {
        String text = literal.text();
        return switch (literal.kind()) {
            case NULL -> new Expr.Constant(null, BuiltinTypes.UNKNOWN);
            case BOOLEAN -> text.equals("true") ? Expr.Constant.TRUE : Expr.Constant.FALSE;
            case INTEGER -> whole(text);
            case DECIMAL -> decimal(text);
            case STRING -> new Expr.Constant(Bytes.utf8(text), BuiltinTypes.UNKNOWN);
        };
    }

    public static Expr integer(long value) {
        return new Expr.Constant(value, value == (int) value ? BuiltinTypes.INTEGER : BuiltinTypes.BIGINT);
    }

    public static Expr text(String value) {
        return new Expr.Constant(Bytes.utf8(value), BuiltinTypes.TEXT);
    }

    private static Expr whole(String digits) {
        if (digits.length() <= DIGITS_THAT_FIT) {
            return integer(Long.parseLong(digits));
        }
        if (digits.length() <= Long.toString(Long.MIN_VALUE).length()) {
            BigInteger value = new BigInteger(digits);
            if (value.bitLength() < Long.SIZE) {
                return integer(value.longValue());
            }
        }
        return decimal(digits);
    }

    private static Expr decimal(String text) {
        return new Expr.Constant(TextForm.of(BuiltinTypes.NUMERIC, Zone.UTC).parse(text), BuiltinTypes.NUMERIC);
    }
}
