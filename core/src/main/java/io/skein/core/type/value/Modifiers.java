package io.skein.core.type.value;

import io.skein.core.error.SqlState;
import io.skein.core.type.IntervalFields;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Numeric;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;

/** Makes a value obey the modifiers of its type: a length, a precision and scale, fractional digits, or an interval's fields. */
public final class Modifiers {
    public static final int MICROSECOND_DIGITS = 6;

    private Modifiers() {}

    public static void setScaled(SqlType type, long unscaled, int scale, DecimalVector target, int row) {
        if (!type.hasPrecision()) {
            target.setScaled(row, unscaled, scale);
            return;
        }
        long value = hasLongScale(type) ? ScaledLongs.rescale(unscaled, scale, type.scale()) : ScaledLongs.OVERFLOW;
        if (!setIfFitting(type, value, target, row)) {
            setNumeric(type, Numeric.of(unscaled, scale), target, row);
        }
    }

    public static void setDecimal(SqlType type, DecimalVector source, DecimalVector target, int row) {
        long value = hasLongScale(type)
                ? ScaledLongs.round(source, row, type.scale(), RoundingMode.HALF_UP)
                : ScaledLongs.OVERFLOW;
        if (!setIfFitting(type, value, target, row)) {
            setNumeric(type, source.numeric(row), target, row);
        }
    }

    private static boolean hasLongScale(SqlType type) {
        return type.hasPrecision() && type.scale() >= 0 && type.scale() <= DecimalVector.MAX_SCALE;
    }

    private static boolean setIfFitting(SqlType type, long value, DecimalVector target, int row) {
        boolean fits = value != ScaledLongs.OVERFLOW
                && (type.precision() > DecimalVector.MAX_SCALE
                        || Math.abs(value) < DecimalVector.powerOfTen(type.precision()));
        if (fits) {
            target.setScaled(row, value, type.scale());
        }
        return fits;
    }

    public static void setNumeric(SqlType type, Numeric value, DecimalVector target, int row) {
        target.setNumeric(row, type.hasPrecision() ? Numerics.fit(value, type.precision(), type.scale()) : value);
    }

    public static Interval round(SqlType type, Interval value) {
        IntervalFields fields = type.fields();
        TimeField last = fields == null ? TimeField.SECOND : TimeField.named(fields.last());
        if (last != TimeField.SECOND) {
            return IntervalText.truncate(value, last);
        }
        return new Interval(value.months(), value.days(), Calendar.round(value.micros(), type.precision()));
    }

    public static void setText(
            SqlType type, boolean explicit, byte[] data, int start, int length, BytesVector target, int row) {
        int limit = type.precision();
        int kept = length;
        if (type.hasPrecision() && length > limit) {
            kept = Utf8.advance(data, start, start + length, limit) - start;
            if (!explicit && Utf8.unpaddedLength(data, start, length) > kept) {
                throw SqlState.STRING_DATA_RIGHT_TRUNCATION.error("value too long for type %s", type);
            }
        }
        int padding = type.kind() == TypeKind.CHAR && type.hasPrecision() ? limit - Utf8.count(data, start, kept) : 0;
        int at = target.allocate(row, kept + padding);
        System.arraycopy(data, start, target.data(), at, kept);
        if (padding > 0) {
            Arrays.fill(target.data(), at + kept, at + kept + padding, (byte) ' ');
        }
    }

    /** The only modifier of a type that takes one. */
    public static int single(SqlType type, List<Integer> modifiers) {
        requireAtMost(1, type, modifiers);
        return modifiers.get(0);
    }

    public static void requireAtMost(int count, SqlType type, List<Integer> modifiers) {
        if (modifiers.size() > count) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("too many modifiers for type %s", type);
        }
    }

    /** The fractional digits of a time. As in PostgreSQL, asking for more than there are is no error. */
    public static int fractionDigits(SqlType type, List<Integer> modifiers) {
        return within(Math.min(single(type, modifiers), MICROSECOND_DIGITS), 0, MICROSECOND_DIGITS, "precision");
    }

    /** Returns a modifier, unless it is out of its range. */
    public static int within(int value, int least, int most, String what) {
        if (value < least || value > most) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("%s %d must be between %d and %d", what, value, least, most);
        }
        return value;
    }
}
