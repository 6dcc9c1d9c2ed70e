package io.skein.core.type.value;

import io.skein.core.error.SqlState;
import io.skein.core.type.IntervalFields;
import io.skein.core.type.Numeric;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;

/** Makes a value obey the modifiers of its type: a length, a precision and scale, fractional digits, or an interval's fields. */
public final class Modifiers {
    private Modifiers() {}

    /** Whether the type, or that of its elements, has any. */
    public static boolean present(SqlType type) {
        return type.kind() == TypeKind.ARRAY
                ? present(type.elementType())
                : type.hasPrecision() || type.fields() != null;
    }

    /**
     * Copies a value that is neither NULL nor an array.
     *
     * @param explicit whether a string that is too long is cut rather than refused
     */
    public static void apply(SqlType type, boolean explicit, Vector source, Vector target, int row) {
        if (source instanceof LongVector times) {
            ((LongVector) target).values()[row] = Calendar.round(times.values()[row], type.precision());
        } else if (source instanceof DecimalVector decimals) {
            int scale = decimals.scale(row);
            if (scale == DecimalVector.WIDE) {
                setNumeric(type, decimals.numeric(row), (DecimalVector) target, row);
            } else {
                setScaled(type, decimals.unscaled()[row], scale, (DecimalVector) target, row);
            }
        } else if (type.kind() == TypeKind.INTERVAL) {
            round(type, Interval.read((BytesVector) source, row)).write((BytesVector) target, row);
        } else {
            BytesVector text = (BytesVector) source;
            setText(type, explicit, text.data(), text.starts()[row], text.lengths()[row], (BytesVector) target, row);
        }
    }

    static void setScaled(SqlType type, long unscaled, int scale, DecimalVector target, int row) {
        if (!type.hasPrecision()) {
            target.setScaled(row, unscaled, scale);
            return;
        }
        int wanted = type.scale();
        long value = wanted >= 0 && wanted <= DecimalVector.MAX_SCALE
                ? ScaledLongs.rescale(unscaled, scale, wanted)
                : ScaledLongs.OVERFLOW;
        long limit = DecimalVector.powerOfTen(Math.min(type.precision(), DecimalVector.MAX_SCALE));
        if (value > -limit && value < limit) {
            target.setScaled(row, value, wanted);
        } else {
            setNumeric(type, Numeric.of(unscaled, scale), target, row);
        }
    }

    static void setNumeric(SqlType type, Numeric value, DecimalVector target, int row) {
        target.setNumeric(row, type.hasPrecision() ? Numerics.fit(value, type.precision(), type.scale()) : value);
    }

    static Interval round(SqlType type, Interval value) {
        IntervalFields fields = type.fields();
        TimeField last = fields == null ? TimeField.SECOND : TimeField.named(fields.last());
        if (last != TimeField.SECOND) {
            return IntervalText.truncate(value, last);
        }
        return new Interval(value.months(), value.days(), Calendar.round(value.micros(), type.precision()));
    }

    static void setText(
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
}
