package io.skein.exec.client.java;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.value.Interval;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Bytes;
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
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads vectors of one type as one Java class. It keeps no state, so threads may share it. */
public final class ValueReader {
    private final SqlType type;
    private final Class<?> target;
    private final Zone zone;
    private final String place;
    private final Conversion conversion;

    /** Of a value that is not NULL. */
    private interface Conversion {
        Object apply(Vector source, int row);
    }

    /**
     * Fails if the class does not suit the type. {@code Object} means the natural class, and {@code String} suits all.
     *
     * @param zone in which a {@code timestamptz} is printed
     * @param place for messages, such as {@code column "price"}
     */
    public ValueReader(SqlType type, Class<?> target, Zone zone, String place) {
        this.type = type;
        this.target = target;
        this.zone = zone;
        this.place = place;
        Conversion found = conversion(target == Object.class ? type.javaClass() : JavaClasses.boxed(target));
        if (found == null) {
            throw mismatch(type, target.getSimpleName(), place);
        }
        this.conversion = found;
    }

    public static SqlError mismatch(SqlType type, String wanted, String place) {
        return SqlState.DATATYPE_MISMATCH.error(
                "%s is of type %s and cannot be read as %s: expected %s",
                place, type, wanted, type.javaClass().getSimpleName());
    }

    public @Nullable Object read(Vector source, int row) {
        if (!source.isNull(row)) {
            return conversion.apply(source, row);
        }
        if (target.isPrimitive()) {
            throw SqlState.NULL_VALUE_NOT_ALLOWED.error(
                    "%s is NULL, which %s cannot hold: expected %s",
                    place, target, JavaClasses.boxed(target).getSimpleName());
        }
        return null;
    }

    private @Nullable Conversion conversion(Class<?> java) {
        TypeKind kind = type.kind();
        if (java == String.class || java == CharSequence.class) {
            TextForm form = TextForm.of(type, zone);
            return kind.isText()
                    ? ValueReader::text
                    : (source, row) -> form.print(Objects.requireNonNull(source.get(row)));
        }
        return switch (kind) {
            case BOOLEAN -> only(java, Boolean.class, (source, row) -> whole(source, row) != 0);
            case SMALLINT, INTEGER, BIGINT, NUMERIC -> exactNumber(java);
            case REAL ->
                java == Float.class
                        ? (source, row) -> (float) floating(source, row)
                        : only(java, Double.class, ValueReader::floating);
            case DOUBLE -> only(java, Double.class, ValueReader::floating);
            case TEXT, VARCHAR, CHAR -> java.isEnum() ? constants(java) : only(java, Character.class, this::character);
            case BYTEA ->
                only(java, byte[].class, (source, row) -> bytes(source, row).array());
            case UUID -> only(java, UUID.class, ValueReader::uuid);
            case DATE -> only(java, LocalDate.class, (source, row) -> JavaTimes.localDate(whole(source, row)));
            case TIME -> only(java, LocalTime.class, (source, row) -> JavaTimes.localTime(whole(source, row)));
            case TIMESTAMP ->
                only(java, LocalDateTime.class, (source, row) -> JavaTimes.localDateTime(whole(source, row)));
            case TIMESTAMPTZ -> moment(java);
            case INTERVAL -> only(java, Duration.class, this::duration);
            case ARRAY -> java.isArray() ? array(java.componentType()) : null;
            case JSON, JSONB, UNKNOWN, OTHER -> null;
        };
    }

    private static @Nullable Conversion only(Class<?> java, Class<?> suitable, Conversion conversion) {
        return java == suitable ? conversion : null;
    }

    /** A count is a bigint and a sum of those is numeric, so any integer class is taken, and each value is checked. */
    private @Nullable Conversion exactNumber(Class<?> java) {
        if (java == Long.class) {
            return (source, row) -> integer(source, row, Long.SIZE);
        } else if (java == Integer.class) {
            return (source, row) -> (int) integer(source, row, Integer.SIZE);
        } else if (java == Short.class) {
            return (source, row) -> (short) integer(source, row, Short.SIZE);
        } else if (java == Byte.class) {
            return (source, row) -> (byte) integer(source, row, Byte.SIZE);
        } else if (java == Double.class) {
            return ValueReader::floating;
        }
        return java == BigInteger.class ? this::bigInteger : only(java, BigDecimal.class, this::decimal);
    }

    private long integer(Vector source, int row, int bits) {
        if (source instanceof LongVector longs) {
            long value = longs.values()[row];
            if (value >> (bits - 1) == value >> (Long.SIZE - 1)) {
                return value;
            }
        } else {
            BigInteger value = bigInteger(source, row);
            if (value.bitLength() < bits) {
                return value.longValue();
            }
        }
        throw unfit(source, row);
    }

    private BigInteger bigInteger(Vector source, int row) {
        try {
            return decimal(source, row).toBigIntegerExact();
        } catch (ArithmeticException fraction) {
            throw unfit(source, row);
        }
    }

    private BigDecimal decimal(Vector source, int row) {
        if (!(source instanceof DecimalVector decimals)) {
            return BigDecimal.valueOf(whole(source, row));
        }
        Numeric value = decimals.numeric(row);
        if (!value.isFinite()) {
            throw unfit(source, row);
        }
        return value.value();
    }

    /** The double that is nearest to a number of any type. */
    public static double floating(Vector source, int row) {
        if (source instanceof DecimalVector decimals) {
            Numeric value = decimals.numeric(row);
            return value.isFinite() ? value.value().doubleValue() : Double.parseDouble(value.toString());
        }
        return source instanceof DoubleVector doubles ? doubles.values()[row] : (double) whole(source, row);
    }

    private Conversion constants(Class<?> java) {
        Map<String, Object> byName = new LinkedHashMap<>();
        for (Object constant : java.getEnumConstants()) {
            byName.put(((Enum<?>) constant).name(), constant);
        }
        return (source, row) -> {
            String name = text(source, row);
            Object constant = byName.get(type.kind() == TypeKind.CHAR ? name.stripTrailing() : name);
            if (constant == null) {
                throw SqlState.INVALID_TEXT_REPRESENTATION.error(
                        "%s is \"%s\": expected one of %s", place, name, byName.keySet());
            }
            return constant;
        };
    }

    private char character(Vector source, int row) {
        String text = text(source, row);
        if (text.length() != 1) {
            throw unfit(source, row);
        }
        return text.charAt(0);
    }

    private static @Nullable Conversion moment(Class<?> java) {
        if (java == Instant.class) {
            return (source, row) -> JavaTimes.instant(whole(source, row));
        }
        return java == ZonedDateTime.class
                ? (source, row) -> JavaTimes.offsetDateTime(whole(source, row)).toZonedDateTime()
                : only(java, OffsetDateTime.class, (source, row) -> JavaTimes.offsetDateTime(whole(source, row)));
    }

    /** A month has no fixed length. */
    private Duration duration(Vector source, int row) {
        Interval interval = Interval.read((BytesVector) source, row);
        if (interval.months() != 0) {
            throw unfit(source, row);
        }
        return Duration.of(interval.micros(), ChronoUnit.MICROS).plusDays(interval.days());
    }

    private Conversion array(Class<?> component) {
        ValueReader reader = new ValueReader(type.elementType(), component, zone, "an element of " + place);
        return (source, row) -> {
            if (ArrayValue.shape((BytesVector) source, row).dimensions() > 1) {
                throw SqlError.unsupported("reading an array of more than one dimension");
            }
            Vector elements = Vector.of(type.elementType());
            int size = ArrayValue.unpack((BytesVector) source, row, elements);
            Object array = Array.newInstance(component, size);
            for (int i = 0; i < size; i++) {
                Array.set(array, i, reader.read(elements, i));
            }
            return array;
        };
    }

    private static UUID uuid(Vector source, int row) {
        ByteBuffer halves = ByteBuffer.wrap(bytes(source, row).array());
        return new UUID(halves.getLong(), halves.getLong());
    }

    private static long whole(Vector source, int row) {
        return ((LongVector) source).values()[row];
    }

    private static String text(Vector source, int row) {
        BytesVector strings = (BytesVector) source;
        // An empty string's start may lie anywhere, even past the data.
        return strings.lengths()[row] == 0 ? "" : strings.string(row);
    }

    private static Bytes bytes(Vector source, int row) {
        return (Bytes) Objects.requireNonNull(source.get(row));
    }

    private SqlError unfit(Vector source, int row) {
        Class<?> java = target == Object.class ? type.javaClass() : target;
        return SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error(
                "%s is %s, which %s cannot hold",
                place, TextForm.of(type, zone).print(Objects.requireNonNull(source.get(row))), java.getSimpleName());
    }
}
