package io.skein.exec.jdbc;

import io.skein.core.error.SqlState;
import io.skein.core.registry.TypeNames;
import io.skein.core.type.Bytes;
import io.skein.core.type.Numeric;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.value.ArrayValue;
import io.skein.core.value.TextForm;
import io.skein.core.value.zone.Zone;
import io.skein.exec.jdbc.result.JavaTimes;
import io.skein.exec.jdbc.result.JdbcType;
import io.skein.exec.jdbc.result.LegacyClock;
import io.skein.exec.jdbc.result.SkeinArray;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Calendar;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Java value as a datum and its SQL type. One of unknown type is text that the statement reads as it sees fit. */
record Parameter(SqlType type, @Nullable Object datum) {
    static final Parameter NULL = new Parameter(SqlType.UNKNOWN, null);

    private static final List<Class<?>> CLASSES = List.of(
            Number.class,
            CharSequence.class,
            Character.class,
            Boolean.class,
            UUID.class,
            SkeinArray.class,
            java.util.Date.class,
            LocalDate.class,
            LocalTime.class,
            LocalDateTime.class,
            OffsetDateTime.class,
            ZonedDateTime.class,
            Instant.class,
            Duration.class,
            Period.class);
    private static final Map<String, String> ALIASES =
            Map.of("int", "int4", "float", "float8", "decimal", "numeric", "char", "bpchar");

    /** The type that a constant of {@link Types} names. As with pgjdbc, a timestamp may turn out to have a zone. */
    static SqlType typeOf(int jdbcType) {
        return switch (jdbcType) {
            case Types.BIT, Types.BOOLEAN -> SqlType.BOOLEAN;
            case Types.TINYINT, Types.SMALLINT -> SqlType.SMALLINT;
            case Types.INTEGER -> SqlType.INTEGER;
            case Types.BIGINT -> SqlType.BIGINT;
            case Types.REAL -> SqlType.REAL;
            case Types.FLOAT, Types.DOUBLE -> SqlType.DOUBLE;
            case Types.NUMERIC, Types.DECIMAL -> SqlType.NUMERIC;
            case Types.CHAR, Types.NCHAR -> SqlType.CHAR;
            case Types.VARCHAR, Types.NVARCHAR, Types.LONGVARCHAR, Types.LONGNVARCHAR -> SqlType.VARCHAR;
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY -> SqlType.BYTEA;
            case Types.DATE -> SqlType.DATE;
            case Types.TIME -> SqlType.TIME;
            default -> SqlType.UNKNOWN;
        };
    }

    /** A type by its name in SQL or in PostgreSQL's catalog, in any case. */
    static SqlType typeNamed(String anyCase) {
        String name = anyCase.toLowerCase(Locale.ROOT);
        return Arrays.stream(TypeKind.values())
                .filter(kind -> kind != TypeKind.ARRAY && kind.sqlName().equals(name))
                .map(SqlType::of)
                .findFirst()
                .orElseGet(() -> TypeNames.resolve(ALIASES.getOrDefault(name, name), List.of()));
    }

    static Bytes text(String text) {
        if (text.indexOf(0) >= 0) {
            throw SqlState.CHARACTER_NOT_IN_REPERTOIRE.error("invalid byte sequence for encoding \"UTF8\": 0x00");
        }
        return Bytes.utf8(text);
    }

    /**
     * Converts a value by its class.
     *
     * @param calendar gives the zone of the {@code java.sql} dates and times; the JVM's if null
     */
    static Parameter of(@Nullable Object value, @Nullable Calendar calendar, Zone zone) {
        if (value == null) {
            return NULL;
        } else if (value instanceof Number number) {
            return ofNumber(number);
        } else if (value instanceof CharSequence || value instanceof Character) {
            return new Parameter(SqlType.VARCHAR, text(value.toString()));
        } else if (value instanceof Boolean truth) {
            return new Parameter(SqlType.BOOLEAN, truth ? 1L : 0L);
        } else if (value instanceof byte[] bytes) {
            return new Parameter(SqlType.BYTEA, Bytes.wrap(bytes.clone()));
        } else if (value instanceof UUID uuid) {
            ByteBuffer halves = ByteBuffer.allocate(2 * Long.BYTES);
            halves.putLong(uuid.getMostSignificantBits()).putLong(uuid.getLeastSignificantBits());
            return new Parameter(SqlType.UUID, Bytes.wrap(halves.array()));
        } else if (value instanceof SkeinArray array) {
            return new Parameter(array.type(), array.packed());
        } else if (value.getClass().isArray()) {
            return ofJavaArray(value, zone);
        } else if (value instanceof java.util.Date legacy) {
            return ofLegacyTime(legacy, new LegacyClock(calendar));
        }
        return ofJavaTime(value);
    }

    /** Whether {@link #of} takes a value. */
    static boolean hasSqlType(Object value) {
        return value.getClass().isArray() || CLASSES.stream().anyMatch(known -> known.isInstance(value));
    }

    /** An array of the given element type, from a Java array of objects or of primitives. */
    static SkeinArray array(SqlType element, Object elements, Zone zone) {
        List<@Nullable Object> datums = elementsOf(elements)
                .map(value -> of(value, null, zone).as(element, zone).datum())
                .toList();
        return new SkeinArray(SqlType.arrayOf(element), ArrayValue.of(element, datums), zone);
    }

    /** This as another type. A number loses its fraction to an integer; all else goes through its text. */
    Parameter as(SqlType target, Zone zone) {
        if (datum == null || type.equals(target)) {
            return new Parameter(target, datum);
        }
        if (target.kind() == TypeKind.UNKNOWN) {
            return type.kind().isText() ? new Parameter(target, datum) : this;
        }
        String text = type.kind() == TypeKind.UNKNOWN
                ? datum.toString()
                : TextForm.of(type, zone).print(datum);
        if (type.kind() == TypeKind.BOOLEAN) {
            text = target.kind().isText() ? String.valueOf(datum.equals(1L)) : datum.toString();
        } else if (target.kind().isInteger() && JdbcType.of(type).isNumber() && text.contains(".")) {
            text = new BigDecimal(text).toBigInteger().toString();
        }
        return new Parameter(target, TextForm.of(target, zone).parse(text));
    }

    private static Parameter ofNumber(Number number) {
        if (number instanceof Integer) {
            return new Parameter(SqlType.INTEGER, number.longValue());
        } else if (number instanceof Long) {
            return new Parameter(SqlType.BIGINT, number);
        } else if (number instanceof Short || number instanceof Byte) {
            return new Parameter(SqlType.SMALLINT, number.longValue());
        } else if (number instanceof Double || number instanceof Float) {
            return new Parameter(number instanceof Float ? SqlType.REAL : SqlType.DOUBLE, number.doubleValue());
        }
        return new Parameter(
                SqlType.NUMERIC,
                Numeric.of(number instanceof BigDecimal decimal ? decimal : new BigDecimal(number.toString())));
    }

    private static Parameter ofJavaTime(Object value) {
        if (value instanceof LocalDate date) {
            return new Parameter(SqlType.DATE, JavaTimes.date(date));
        } else if (value instanceof LocalTime time) {
            return new Parameter(SqlType.TIME, JavaTimes.time(time));
        } else if (value instanceof LocalDateTime local) {
            return new Parameter(SqlType.TIMESTAMP, JavaTimes.timestamp(local));
        } else if (value instanceof OffsetDateTime moment) {
            return new Parameter(
                    SqlType.TIMESTAMPTZ, JavaTimes.timestamp(moment.toLocalDateTime(), moment.getOffset()));
        } else if (value instanceof ZonedDateTime moment) {
            return ofJavaTime(moment.toOffsetDateTime());
        } else if (value instanceof Instant moment) {
            return ofJavaTime(JavaTimes.offsetDateTime(moment));
        } else if (value instanceof Duration || value instanceof Period) {
            // Both print as ISO 8601, which an interval reads.
            return new Parameter(
                    SqlType.INTERVAL, TextForm.of(SqlType.INTERVAL, Zone.UTC).parse(value.toString()));
        }
        throw SqlState.INVALID_PARAMETER_VALUE.error(
                "no SQL type corresponds to %s", value.getClass().getName());
    }

    @SuppressWarnings("JavaUtilDate") // JDBC's own types extend it.
    private static Parameter ofLegacyTime(java.util.Date value, LegacyClock clock) {
        OffsetDateTime shown = clock.show(value.getTime());
        if (value instanceof Date || value instanceof Time) {
            return ofJavaTime(value instanceof Date ? shown.toLocalDate() : shown.toLocalTime());
        }
        if (value instanceof Timestamp exact && !shown.equals(OffsetDateTime.MAX)) {
            shown = shown.withNano(exact.getNanos());
        }
        // Text with an offset gives a timestamp the clock's reading, and a timestamptz the moment.
        Object moment = Objects.requireNonNull(ofJavaTime(shown).datum());
        return new Parameter(
                SqlType.UNKNOWN,
                Bytes.utf8(TextForm.of(SqlType.TIMESTAMPTZ, Zone.of(shown.getOffset()))
                        .print(moment)));
    }

    /** The first element that is not null gives the type. With none, the statement does. */
    private static Parameter ofJavaArray(Object elements, Zone zone) {
        SqlType element = elementsOf(elements)
                .filter(Objects::nonNull)
                .map(value -> of(value, null, zone).type())
                .findFirst()
                .orElse(SqlType.UNKNOWN);
        if (element.kind() == TypeKind.UNKNOWN) {
            return new Parameter(
                    element, Bytes.utf8(array(SqlType.TEXT, elements, zone).toString()));
        }
        return of(array(element, elements, zone), null, zone);
    }

    private static Stream<@Nullable Object> elementsOf(Object array) {
        return IntStream.range(0, java.lang.reflect.Array.getLength(array))
                .mapToObj(i -> java.lang.reflect.Array.get(array, i));
    }
}
