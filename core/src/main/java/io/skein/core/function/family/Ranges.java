package io.skein.core.function.family;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.IntegerText;

/** Checks that results lie within their types. */
public final class Ranges {
    private Ranges() {}

    public static SqlError exceeded(TypeKind kind) {
        return exceeded(BuiltinTypes.of(kind));
    }

    public static SqlError exceeded(SqlType type) {
        SqlState state = switch (type.category()) {
            case DATE_TIME, TIME_SPAN -> SqlState.DATETIME_FIELD_OVERFLOW;
            default -> SqlState.NUMERIC_VALUE_OUT_OF_RANGE;
        };
        return state.error("%s out of range", type.sqlName());
    }

    /** Returns the value, unless it is too large for a smallint or an integer that it is to be. */
    public static long check(long value, TypeKind kind) {
        if (kind.isInteger() && !IntegerText.fits(value, kind)) {
            throw exceeded(kind);
        }
        return value;
    }

    /** Checks a batch of integers. */
    public static void check(long[] values, int count, TypeKind kind) {
        if (kind != TypeKind.BIGINT) {
            long greatest = kind == TypeKind.INTEGER ? Integer.MAX_VALUE : Short.MAX_VALUE;
            if (magnitudes(values, count) > greatest) {
                throw exceeded(kind);
            }
        }
    }

    /** All bits that the values need besides their signs: each lies from minus this, less one, to this. */
    public static long magnitudes(long[] values, int count) {
        long bits = 0;
        for (int i = 0; i < count; i++) {
            bits |= values[i] ^ (values[i] >> 63);
        }
        return bits;
    }

    /** Returns a float's result, unless it is an infinity or a zero that its operands do not explain. */
    public static double check(double value, boolean mayBeInfinite, boolean mayBeZero) {
        if (Double.isInfinite(value) && !mayBeInfinite) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error("value out of range: overflow");
        }
        if (value == 0 && !mayBeZero) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error("value out of range: underflow");
        }
        return value;
    }
}
