package io.skein.exec.jdbc.result;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.Bytes;
import io.skein.core.type.Numeric;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.value.TextForm;
import io.skein.core.value.zone.Zone;
import io.skein.exec.jdbc.base.SqlExceptions;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.sql.Array;
import java.sql.Date;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.util.Calendar;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A value that is not NULL, with its conversions to Java. One that has no direct way goes through the value's text.
 *
 * @param zone the session's
 */
record SqlValue(SqlType type, Object datum, Zone zone) {

    private static final Map<Class<?>, Conversion> CONVERSIONS = Map.ofEntries(
            conversion(Object.class, SqlValue::toObject),
            conversion(String.class, SqlValue::toText),
            conversion(Boolean.class, SqlValue::toBoolean),
            conversion(Byte.class, value -> (byte) fitted(value.toLong(), Byte.SIZE)),
            conversion(Short.class, value -> (short) fitted(value.toLong(), Short.SIZE)),
            conversion(Integer.class, value -> (int) fitted(value.toLong(), Integer.SIZE)),
            conversion(Long.class, SqlValue::toLong),
            conversion(Float.class, value -> (float) value.toDouble()),
            conversion(Double.class, SqlValue::toDouble),
            conversion(BigDecimal.class, SqlValue::toBigDecimal),
            conversion(BigInteger.class, value -> value.toBigDecimal().toBigInteger()),
            conversion(byte[].class, SqlValue::toBytes),
            conversion(UUID.class, SqlValue::toUuid),
            conversion(Date.class, value -> value.toDate(null)),
            conversion(Time.class, value -> value.toTime(null)),
            conversion(Timestamp.class, value -> value.toTimestamp(null)),
            conversion(java.util.Date.class, value -> value.toTimestamp(null)),
            conversion(LocalDate.class, value -> JavaTimes.localDate((Long) value.as(SqlType.DATE))),
            conversion(LocalTime.class, value -> JavaTimes.localTime((Long) value.as(SqlType.TIME))),
            conversion(LocalDateTime.class, SqlValue::toLocalDateTime),
            conversion(OffsetDateTime.class, SqlValue::toOffsetDateTime),
            conversion(ZonedDateTime.class, value -> value.toOffsetDateTime().toZonedDateTime()),
            conversion(Instant.class, SqlValue::toInstant),
            conversion(Array.class, SqlValue::toArray));

    private interface Conversion {
        Object apply(SqlValue value) throws SQLException;
    }

    private static Map.Entry<Class<?>, Conversion> conversion(Class<?> target, Conversion conversion) {
        return Map.entry(target, conversion);
    }

    /** The value, provided that a signed integer of so many bits can hold it. */
    static long fitted(long value, int bits) throws SQLException {
        if (value >> (bits - 1) != value >> (Long.SIZE - 1)) {
            throw outOfRange(value, "an integer of " + bits + " bits");
        }
        return value;
    }

    <T> T to(Class<T> target) throws SQLException {
        Conversion conversion = CONVERSIONS.get(target);
        if (conversion == null && target.isArray() && type.kind() == TypeKind.ARRAY) {
            return target.cast(new SkeinArray(type, (Bytes) datum, zone).toJavaArray(target.getComponentType()));
        }
        if (conversion == null) {
            throw inconvertible(target);
        }
        return target.cast(conversion.apply(this));
    }

    Object toObject() throws SQLException {
        if (datum instanceof Numeric numeric && !numeric.isFinite()) {
            return toDouble();
        }
        return to(JdbcType.of(type).javaClass());
    }

    String toText() {
        return TextForm.of(type, zone).print(datum);
    }

    boolean toBoolean() throws SQLException {
        if (!JdbcType.of(type).isNumber()) {
            return (Long) as(SqlType.BOOLEAN) != 0;
        }
        double number = toDouble();
        if (number != 0 && number != 1) {
            throw SqlExceptions.of(SqlState.CANNOT_COERCE, "cannot read %s as a boolean", toText());
        }
        return number == 1;
    }

    /** Drops a fraction. */
    long toLong() throws SQLException {
        if (datum instanceof Long whole && (type.kind().isInteger() || type.kind() == TypeKind.BOOLEAN)) {
            return whole;
        }
        BigInteger whole = toBigDecimal().toBigInteger();
        if (whole.bitLength() >= Long.SIZE) {
            throw outOfRange(toText(), "a long");
        }
        return whole.longValue();
    }

    double toDouble() throws SQLException {
        if (datum instanceof Long whole && type.kind().isInteger()) {
            return whole.doubleValue();
        }
        if (datum instanceof Numeric numeric && numeric.isFinite()) {
            return numeric.value().doubleValue();
        }
        return (Double) as(SqlType.DOUBLE);
    }

    BigDecimal toBigDecimal() throws SQLException {
        if (datum instanceof Long whole && type.kind().isInteger()) {
            return BigDecimal.valueOf(whole);
        }
        Numeric numeric = (Numeric) as(SqlType.NUMERIC);
        if (!numeric.isFinite()) {
            throw outOfRange(numeric, "a BigDecimal");
        }
        return numeric.value();
    }

    Date toDate(@Nullable Calendar calendar) throws SQLException {
        LegacyClock clock = new LegacyClock(calendar);
        LocalDate date = type.kind() == TypeKind.TIMESTAMPTZ
                ? clock.show(toTimestamp(calendar).getTime()).toLocalDate()
                : to(LocalDate.class);
        return new Date(clock.millisAt(date.atStartOfDay()));
    }

    Time toTime(@Nullable Calendar calendar) throws SQLException {
        LegacyClock clock = new LegacyClock(calendar);
        LocalTime time = type.kind() == TypeKind.TIMESTAMPTZ
                ? clock.show(toTimestamp(calendar).getTime()).toLocalTime()
                : toLocalDateTime().toLocalTime();
        return new Time(clock.millisAt(LocalDate.EPOCH.atTime(time)) + time.get(ChronoField.MILLI_OF_SECOND));
    }

    Timestamp toTimestamp(@Nullable Calendar calendar) throws SQLException {
        LocalDateTime local;
        LegacyClock clock;
        if (type.kind() == TypeKind.TIMESTAMPTZ) {
            local = JavaTimes.localDateTime((Long) datum);
            clock = LegacyClock.utc();
        } else {
            local = toLocalDateTime();
            clock = new LegacyClock(calendar);
        }
        Timestamp timestamp = new Timestamp(clock.millisAt(local));
        if (!local.equals(LocalDateTime.MAX)) {
            timestamp.setNanos(local.get(ChronoField.NANO_OF_SECOND));
        }
        return timestamp;
    }

    private LocalDateTime toLocalDateTime() throws SQLException {
        if (type.kind() == TypeKind.TIME) {
            return LocalDate.EPOCH.atTime(JavaTimes.localTime((Long) datum));
        }
        return JavaTimes.localDateTime((Long) as(SqlType.TIMESTAMP));
    }

    /** A timestamp without a zone is taken to be in UTC. */
    private OffsetDateTime toOffsetDateTime() throws SQLException {
        return JavaTimes.offsetDateTime((Long) (type.kind() == TypeKind.TIMESTAMP ? datum : as(SqlType.TIMESTAMPTZ)));
    }

    private Instant toInstant() throws SQLException {
        OffsetDateTime moment = toOffsetDateTime();
        if (moment.equals(OffsetDateTime.MIN) || moment.equals(OffsetDateTime.MAX)) {
            return moment.getYear() < 0 ? Instant.MIN : Instant.MAX;
        }
        return moment.toInstant();
    }

    private byte[] toBytes() {
        return (type.kind() == TypeKind.BYTEA ? (Bytes) datum : Bytes.utf8(toText())).array();
    }

    private UUID toUuid() throws SQLException {
        ByteBuffer halves = ByteBuffer.wrap(((Bytes) as(SqlType.UUID)).array());
        return new UUID(halves.getLong(), halves.getLong());
    }

    private Array toArray() throws SQLException {
        if (type.kind() != TypeKind.ARRAY) {
            throw inconvertible(Array.class);
        }
        return new SkeinArray(type, (Bytes) datum, zone);
    }

    /** The datum of another type that has the same text. */
    private Object as(SqlType target) throws SQLException {
        try {
            return type.kind() == target.kind()
                    ? datum
                    : TextForm.of(target, zone).parse(toText());
        } catch (SqlError e) {
            throw SqlExceptions.from(e);
        }
    }

    private SQLException inconvertible(Class<?> target) {
        return SqlExceptions.of(SqlState.INVALID_PARAMETER_VALUE, "cannot read %s as %s", type, target.getName());
    }

    private static SQLException outOfRange(Object value, String target) {
        return SqlExceptions.of(SqlState.NUMERIC_VALUE_OUT_OF_RANGE, "%s is out of range for %s", value, target);
    }
}
