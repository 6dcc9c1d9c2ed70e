package io.skein.exec.client.java;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.JavaForm;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.FlatArray;
import io.skein.core.type.value.JavaStrings;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Writes Java values to vectors of one type, which has no modifiers. It keeps no state, so threads may share it. */
public final class ValueWriter {
    private static final int MAX_LONG_DIGITS = 18;

    private final SqlType type;
    private final TypeKind kind;
    private final String place;

    /** @param place for messages, such as {@code column "price"} */
    public ValueWriter(SqlType type, String place) {
        this.type = type;
        this.kind = type.kind();
        this.place = place;
    }

    /** The value as a datum. */
    public @Nullable Object datumOf(@Nullable Object value) {
        Vector vector = Vector.of(type);
        vector.reset(1);
        write(value, vector, 0);
        return vector.get(0);
    }

    /** Any number takes an integer. */
    public void writeLong(long value, Vector target, int row) {
        if (kind == TypeKind.BIGINT
                || (kind == TypeKind.INTEGER && value == (int) value)
                || (kind == TypeKind.SMALLINT && value == (short) value)) {
            ((LongVector) target).values()[row] = value;
        } else if (kind.isInteger()) {
            throw outOfRange(value);
        } else if (target instanceof DecimalVector decimals) {
            decimals.setScaled(row, value, 0);
        } else if (target instanceof DoubleVector) {
            writeDouble((double) value, target, row);
        } else if (kind == TypeKind.OTHER) {
            writeByForm(value, target, row);
        } else {
            throw mismatch("an integer");
        }
    }

    public void writeDouble(double value, Vector target, int row) {
        if (!(target instanceof DoubleVector doubles)) {
            throw mismatch("a floating-point number");
        }
        double stored = kind == TypeKind.REAL ? (float) value : value;
        if ((Double.isInfinite(stored) && !Double.isInfinite(value)) || (stored == 0 && value != 0)) {
            throw outOfRange(value);
        }
        doubles.values()[row] = stored;
    }

    public void writeBoolean(boolean value, Vector target, int row) {
        if (kind != TypeKind.BOOLEAN) {
            throw mismatch("a boolean");
        }
        ((LongVector) target).values()[row] = value ? 1 : 0;
    }

    /** The row must not be marked NULL. */
    public void write(@Nullable Object value, Vector target, int row) {
        if (value == null) {
            target.setNull(row);
        } else if (value instanceof String text) {
            writeText(text, target, row);
        } else if (value instanceof Number number && kind != TypeKind.OTHER) {
            writeNumber(number, target, row);
        } else if (value instanceof Boolean truth) {
            writeBoolean(truth, target, row);
        } else if (value instanceof Enum<?> constant) {
            writeText(constant.name(), target, row);
        } else if (value instanceof CharSequence || value instanceof Character) {
            writeText(value.toString(), target, row);
        } else if (kind == TypeKind.ARRAY) {
            writeArray(value instanceof Collection<?> collection ? collection.toArray() : value, target, row);
        } else {
            writeByForm(value, target, row);
        }
    }

    private void writeNumber(Number number, Vector target, int row) {
        if (number instanceof Long || number instanceof Integer || number instanceof Short || number instanceof Byte) {
            writeLong(number.longValue(), target, row);
        } else if (number instanceof Double || number instanceof Float) {
            writeDouble(number.doubleValue(), target, row);
        } else if (number instanceof BigDecimal decimal && target instanceof DecimalVector decimals) {
            if (decimal.scale() >= 0
                    && decimal.scale() <= DecimalVector.MAX_SCALE
                    && decimal.precision() <= MAX_LONG_DIGITS) {
                // Unlike unscaledValue, this makes no BigInteger.
                decimals.setScaled(
                        row, decimal.scaleByPowerOfTen(decimal.scale()).longValue(), decimal.scale());
            } else {
                decimals.setNumeric(row, Numeric.of(decimal));
            }
        } else if (number instanceof BigInteger whole && target instanceof DecimalVector decimals) {
            decimals.setNumeric(row, Numeric.of(new BigDecimal(whole)));
        } else {
            throw wrongClass(number);
        }
    }

    /** A type that has no other class takes its text. So does an interval, since a Duration cannot hold months. */
    private void writeText(String text, Vector target, int row) {
        if (!kind.isText() && type.javaClass() != String.class && kind != TypeKind.INTERVAL) {
            throw wrongClass(text);
        }
        try {
            byte[] bytes = JavaStrings.requireStorable(text).getBytes(StandardCharsets.UTF_8);
            if (kind.isText()) {
                ((BytesVector) target).setBytes(row, bytes);
            } else {
                TextForm.of(type, Zone.UTC).parse(bytes, 0, bytes.length, target, row);
            }
        } catch (SqlError malformed) {
            throw malformed.in(place);
        }
    }

    private void writeByForm(Object value, Vector target, int row) {
        JavaForm<?> form = type.javaForm(value.getClass());
        if (form == null || form.toDatum() == null) {
            throw wrongClass(value);
        }
        try {
            target.set(row, form.datumOf(value));
        } catch (ArithmeticException doesNotFit) {
            throw outOfRange(value);
        }
    }

    private void writeArray(Object array, Vector target, int row) {
        if (!array.getClass().isArray()) {
            throw wrongClass(array);
        }
        ValueWriter elements = new ValueWriter(type.elementType(), "an element of " + place);
        target.set(row, FlatArray.ofJava(array).map(elements::datumOf).pack(type.elementType()));
    }

    private SqlError wrongClass(Object value) {
        return mismatch(value.getClass().getTypeName());
    }

    private SqlError mismatch(String given) {
        return SqlState.DATATYPE_MISMATCH.error(
                "%s is of type %s: expected %s, but got %s",
                place, type, type.javaClass().getSimpleName(), given);
    }

    private SqlError outOfRange(Object value) {
        return SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error("%s is out of range for type %s (%s)", value, type, place);
    }
}
