package io.skein.exec.client.jdbc;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Numeric;
import io.skein.exec.client.jdbc.result.ClockReading;
import io.skein.exec.client.jdbc.result.PgObjects;
import io.skein.exec.client.jdbc.result.SkeinArray;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/**
 * Converts a value to the type that {@code setObject} names. The results are pgjdbc's, except that this refuses where
 * pgjdbc would let a number wrap around or bind a text such as {@code [B@1b6d3586}.
 */
final class TargetTypes {
    static final int ANY_SCALE = -1;

    private TargetTypes() {}

    /** @param jdbcType a constant of {@link Types} */
    static Parameter convert(Object value, int jdbcType, int scale, Zone zone) {
        SqlType target = Parameter.typeOf(jdbcType);
        if (jdbcType == Types.OTHER && PgObjects.includes(value.getClass())) {
            return Parameter.of(value, null, zone);
        }
        if (target.kind().isText()) {
            return new Parameter(target, Parameter.text(Parameter.textOf(value)));
        }
        return switch (jdbcType) {
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> toInteger(value, target);
            case Types.REAL, Types.FLOAT, Types.DOUBLE -> toFloat(value, target);
            case Types.NUMERIC, Types.DECIMAL -> toNumeric(value, scale);
            case Types.BIT, Types.BOOLEAN -> toBoolean(value);
            case Types.DATE, Types.TIME, Types.TIMESTAMP, Types.TIMESTAMP_WITH_TIMEZONE ->
                Parameter.of(toTime(value, jdbcType), null, zone);
            case Types.OTHER, Types.DISTINCT -> toOther(value, zone);
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY -> Parameter.of(value, null, zone);
            default -> value instanceof String text ? Parameter.untyped(text) : Parameter.of(value, null, zone);
        };
    }

    /** A number loses its fraction, since that is what the caller has asked for. */
    private static Parameter toInteger(Object value, SqlType target) {
        if (value instanceof Double || value instanceof Float || value instanceof BigDecimal) {
            Numeric number = numeric(value);
            String whole = number.isFinite()
                    ? exactly((Number) value, number).toBigInteger().toString()
                    : number.toString();
            return Parameter.parsed(whole, target, Zone.UTC);
        }
        return Parameter.parsed(numeral(value, target), target, Zone.UTC);
    }

    private static BigDecimal exactly(Number value, Numeric printed) {
        return value instanceof BigDecimal ? printed.value() : new BigDecimal(value.doubleValue());
    }

    private static Parameter toFloat(Object value, SqlType target) {
        return value instanceof Float narrow
                ? new Parameter(target, narrow.doubleValue())
                : Parameter.parsed(numeral(value, target), target, Zone.UTC);
    }

    private static Parameter toNumeric(Object value, int scale) {
        Numeric number = numeric(value);
        return new Parameter(
                BuiltinTypes.NUMERIC,
                scale >= 0 && number.isFinite()
                        ? Numeric.of(number.value().setScale(scale, RoundingMode.HALF_UP))
                        : number);
    }

    private static Numeric numeric(Object value) {
        if (value instanceof BigDecimal decimal) {
            return Numeric.of(decimal);
        }
        String text =
                numeral(value instanceof Float narrow ? (Object) narrow.doubleValue() : value, BuiltinTypes.NUMERIC);
        return (Numeric) Objects.requireNonNull(
                Parameter.parsed(text, BuiltinTypes.NUMERIC, Zone.UTC).datum());
    }

    private static Parameter toBoolean(Object value) {
        String text = numeral(value, BuiltinTypes.BOOLEAN);
        return Parameter.parsed(
                value instanceof Number ? text.replaceFirst("\\.0*$", "") : text, BuiltinTypes.BOOLEAN, Zone.UTC);
    }

    /** The text of a value that may stand for a number. */
    @SuppressWarnings("JavaUtilDate") // JDBC's own types extend it.
    private static String numeral(Object value, SqlType target) {
        if (value instanceof Boolean truth) {
            return truth ? "1" : "0";
        } else if (value instanceof java.util.Date legacy) {
            return Long.toString(legacy.getTime());
        } else if (value instanceof Number || value instanceof CharSequence || value instanceof Character) {
            return Parameter.textOf(value);
        }
        throw inconvertible(value, target.toString());
    }

    /** The Java value that stands for a date or a time of that type. */
    @SuppressWarnings("JavaUtilDate") // JDBC's own types extend it.
    private static Object toTime(Object value, int jdbcType) {
        if (jdbcType == Types.DATE) {
            if (value instanceof java.util.Date legacy) {
                return new Date(legacy.getTime());
            }
            return value instanceof LocalDate ? value : reading(value, "date").toDate(null);
        }
        if (jdbcType == Types.TIME) {
            if (value instanceof java.util.Date legacy) {
                return new Time(legacy.getTime());
            }
            return value instanceof LocalTime ? value : reading(value, "time").toTime(null);
        }
        if (value instanceof java.util.Date legacy) {
            return legacy instanceof Timestamp ? legacy : new Timestamp(legacy.getTime());
        }
        boolean suits = value instanceof OffsetDateTime
                || value instanceof ZonedDateTime
                || value instanceof Instant
                || (value instanceof LocalDateTime && jdbcType == Types.TIMESTAMP);
        return suits ? value : reading(value, "timestamp").toTimestamp(null);
    }

    private static ClockReading reading(Object value, String target) {
        if (value instanceof CharSequence || value instanceof LocalDate || value instanceof LocalTime) {
            return ClockReading.parse(value.toString());
        }
        throw inconvertible(value, target);
    }

    /** Text that the statement reads as whatever type it needs, unless SQL could not read the value's text. */
    private static Parameter toOther(Object value, Zone zone) {
        boolean keepsItsType = value instanceof UUID
                || value instanceof Map
                || value instanceof ZonedDateTime
                || value instanceof SkeinArray
                || value.getClass().isArray();
        return keepsItsType ? Parameter.of(value, null, zone) : Parameter.untyped(Parameter.textOf(value));
    }

    private static SqlError inconvertible(Object value, String target) {
        return SqlState.INVALID_PARAMETER_VALUE.error(
                "cannot bind %s as %s", value.getClass().getTypeName(), target);
    }
}
