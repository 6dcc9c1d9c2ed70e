package io.skein.exec.client.java;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.value.Interval;
import io.skein.core.type.value.JavaStrings;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import io.skein.exec.client.jdbc.result.JavaTimes;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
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
        } else if (value instanceof Number number) {
            writeNumber(number, target, row);
        } else if (value instanceof Boolean truth) {
            writeBoolean(truth, target, row);
        } else if (value instanceof Enum<?> constant) {
            writeText(constant.name(), target, row);
        } else if (value instanceof CharSequence || value instanceof Character) {
            writeText(value.toString(), target, row);
        } else if (target instanceof LongVector longs) {
            longs.values()[row] = time(value);
        } else if (target instanceof BytesVector strings) {
            writeBytes(value, strings, row);
        } else {
            throw wrongClass(value);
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

    /** JSON, and an interval with months, have no class but String. */
    private void writeText(String text, Vector target, int row) {
        if (type.javaClass() != String.class && kind != TypeKind.INTERVAL) {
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

    private long time(Object value) {
        if (kind == TypeKind.DATE && value instanceof LocalDate date) {
            return JavaTimes.date(date);
        } else if (kind == TypeKind.TIME && value instanceof LocalTime time) {
            return JavaTimes.time(time);
        } else if (kind == TypeKind.TIMESTAMP && value instanceof LocalDateTime local) {
            return JavaTimes.timestamp(local);
        } else if (kind == TypeKind.TIMESTAMPTZ && value instanceof OffsetDateTime moment) {
            return JavaTimes.timestamp(moment.toLocalDateTime(), moment.getOffset());
        } else if (kind == TypeKind.TIMESTAMPTZ && value instanceof Instant moment) {
            return time(JavaTimes.offsetDateTime(moment));
        } else if (kind == TypeKind.TIMESTAMPTZ && value instanceof ZonedDateTime moment) {
            return time(moment.toOffsetDateTime());
        }
        throw wrongClass(value);
    }

    private void writeBytes(Object value, BytesVector target, int row) {
        if (kind == TypeKind.BYTEA && value instanceof byte[] bytes) {
            target.setBytes(row, bytes);
        } else if (kind == TypeKind.UUID && value instanceof UUID uuid) {
            int start = target.allocate(row, 2 * Long.BYTES);
            ByteBuffer.wrap(target.data(), start, 2 * Long.BYTES)
                    .putLong(uuid.getMostSignificantBits())
                    .putLong(uuid.getLeastSignificantBits());
        } else if (kind == TypeKind.INTERVAL && value instanceof Duration duration) {
            Interval.of(0, 0, micros(duration)).write(target, row);
        } else if (kind == TypeKind.ARRAY && value instanceof Collection<?> collection) {
            writeBytes(collection.toArray(), target, row);
        } else if (kind == TypeKind.ARRAY && value.getClass().isArray()) {
            ValueWriter elements = new ValueWriter(type.elementType(), "an element of " + place);
            List<@Nullable Object> datums = new ArrayList<>();
            for (int i = 0; i < Array.getLength(value); i++) {
                datums.add(elements.datumOf(Array.get(value, i)));
            }
            target.set(row, ArrayValue.of(type.elementType(), datums));
        } else {
            throw wrongClass(value);
        }
    }

    private long micros(Duration duration) {
        long micros = TimeUnit.MICROSECONDS.convert(duration);
        if (micros == Long.MIN_VALUE || micros == Long.MAX_VALUE) {
            throw outOfRange(duration);
        }
        // Like every other time, it is rounded rather than cut.
        return micros + Math.round(duration.minus(micros, ChronoUnit.MICROS).toNanos() / 1000.0);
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
