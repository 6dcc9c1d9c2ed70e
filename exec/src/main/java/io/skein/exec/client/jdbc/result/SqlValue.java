package io.skein.exec.client.jdbc.result;

import static io.skein.core.type.TypeKind.ARRAY;
import static io.skein.core.type.TypeKind.DATE;
import static io.skein.core.type.TypeKind.TIME;
import static io.skein.core.type.TypeKind.TIMESTAMP;
import static io.skein.core.type.TypeKind.TIMESTAMPTZ;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Numeric;
import io.skein.exec.client.jdbc.base.SqlExceptions;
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
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Calendar;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A value that is not NULL, with its conversions to Java. One that has no direct way goes through the value's text.
 *
 * <p>A getter such as {@code getInt} drops a fraction or a time of day, as pgjdbc's does. {@link #to} never drops anything
 * that pgjdbc would not: it gives the exact value or fails.
 *
 * @param zone the session's
 */
record SqlValue(SqlType type, Object datum, Zone zone) {

    private static final Map<Class<?>, Conversion> CONVERSIONS = Map.ofEntries(
            conversion(Object.class, SqlValue::toObject),
            conversion(String.class, SqlValue::toText),
            conversion(Boolean.class, SqlValue::toBoolean),
            conversion(Byte.class, value -> (byte) fitted(value.toExactLong(), Byte.SIZE)),
            conversion(Short.class, value -> (short) fitted(value.toExactLong(), Short.SIZE)),
            conversion(Integer.class, value -> (int) fitted(value.toExactLong(), Integer.SIZE)),
            conversion(Long.class, SqlValue::toExactLong),
            conversion(Float.class, value -> value.requireExact(value.toFloat())),
            conversion(Double.class, value -> value.requireExact(value.toDouble())),
            conversion(BigDecimal.class, SqlValue::toBigDecimal),
            conversion(
                    BigInteger.class,
                    value -> value.requireExact(value.toBigDecimal().toBigInteger())),
            conversion(byte[].class, SqlValue::toBytes),
            conversion(UUID.class, SqlValue::toUuid),
            conversionOf(Date.class, value -> value.toDate(null), DATE),
            conversionOf(Time.class, value -> value.toTime(null), TIME),
            conversionOf(Timestamp.class, value -> value.toTimestamp(null), DATE, TIMESTAMP, TIMESTAMPTZ),
            conversionOf(java.util.Date.class, SqlValue::toPlainDate, DATE, TIMESTAMP, TIMESTAMPTZ),
            conversionOf(Calendar.class, SqlValue::toCalendar, DATE, TIMESTAMP, TIMESTAMPTZ),
            conversionOf(LocalDate.class, value -> value.reading().local().toLocalDate(), DATE, TIMESTAMP),
            conversionOf(LocalTime.class, value -> JavaTimes.localTime((Long) value.datum), TIME),
            conversionOf(LocalDateTime.class, value -> value.reading().local(), DATE, TIMESTAMP),
            // As with pgjdbc, a timestamp without a zone is here taken to be in UTC.
            conversionOf(OffsetDateTime.class, SqlValue::toOffsetDateTime, TIMESTAMP, TIMESTAMPTZ),
            conversionOf(ZonedDateTime.class, value -> value.toOffsetDateTime().toZonedDateTime(), TIMESTAMPTZ),
            conversionOf(Instant.class, value -> JavaTimes.instant((Long) value.datum), TIMESTAMPTZ),
            conversionOf(Array.class, value -> new SkeinArray(value.type, (Bytes) value.datum, value.zone), ARRAY));

    private interface Conversion {
        Object apply(SqlValue value) throws SQLException;
    }

    private static Map.Entry<Class<?>, Conversion> conversion(Class<?> target, Conversion conversion) {
        return Map.entry(target, conversion);
    }

    /** A conversion that takes only some types. */
    private static Map.Entry<Class<?>, Conversion> conversionOf(
            Class<?> target, Conversion conversion, TypeKind... sources) {
        List<TypeKind> kinds = List.of(sources);
        return conversion(target, value -> {
            if (!kinds.contains(value.type.kind())) {
                throw value.inconvertible(target);
            }
            return conversion.apply(value);
        });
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
        return to(type.jdbcType().javaClass());
    }

    String toText() {
        return TextForm.of(type, zone).print(datum);
    }

    boolean toBoolean() throws SQLException {
        if (!type.jdbcType().isNumber()) {
            return (Long) as(BuiltinTypes.BOOLEAN) != 0;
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

    float toFloat() throws SQLException {
        // By way of a double, a decimal would be rounded twice.
        return datum instanceof Numeric numeric && numeric.isFinite()
                ? numeric.value().floatValue()
                : (float) toDouble();
    }

    double toDouble() throws SQLException {
        if (datum instanceof Long whole && type.kind().isInteger()) {
            return whole.doubleValue();
        }
        if (datum instanceof Numeric numeric && numeric.isFinite()) {
            return numeric.value().doubleValue();
        }
        return (Double) as(BuiltinTypes.DOUBLE);
    }

    BigDecimal toBigDecimal() throws SQLException {
        if (datum instanceof Long whole && type.kind().isInteger()) {
            return BigDecimal.valueOf(whole);
        }
        Numeric numeric = (Numeric) as(BuiltinTypes.NUMERIC);
        if (!numeric.isFinite()) {
            throw outOfRange(numeric, "a BigDecimal");
        }
        // A float keeps its exponent, as in 1E+300.
        return datum instanceof Double ? new BigDecimal(toText()) : numeric.value();
    }

    Date toDate(@Nullable Calendar calendar) throws SQLException {
        try {
            return reading().toDate(calendar);
        } catch (SqlError e) {
            throw SqlExceptions.from(e);
        }
    }

    Time toTime(@Nullable Calendar calendar) throws SQLException {
        try {
            return type.kind() == TIME
                    ? new Time(toTimestamp(calendar).getTime())
                    : reading().toTime(calendar);
        } catch (SqlError e) {
            throw SqlExceptions.from(e);
        }
    }

    Timestamp toTimestamp(@Nullable Calendar calendar) throws SQLException {
        return reading().toTimestamp(calendar);
    }

    private ClockReading reading() throws SQLException {
        try {
            return switch (type.kind()) {
                case DATE -> {
                    LocalDate date = JavaTimes.localDate((Long) datum);
                    yield new ClockReading(date.equals(LocalDate.MAX) ? LocalDateTime.MAX : date.atStartOfDay(), null);
                }
                case TIME ->
                    new ClockReading(LocalDate.EPOCH.atStartOfDay().plus((Long) datum, ChronoUnit.MICROS), null, false);
                case TIMESTAMP -> new ClockReading(JavaTimes.localDateTime((Long) datum), null);
                case TIMESTAMPTZ -> readingInZone(toOffsetDateTime());
                default -> ClockReading.parse(toText());
            };
        } catch (SqlError e) {
            throw SqlExceptions.from(e);
        }
    }

    /** pgjdbc reads the text that the session prints, so the session's offset decides a {@link Time}'s day. */
    private ClockReading readingInZone(OffsetDateTime moment) {
        if (moment.equals(OffsetDateTime.MIN) || moment.equals(OffsetDateTime.MAX)) {
            return new ClockReading(moment.toLocalDateTime(), null);
        }
        int seconds = zone.offsetAt(moment.toEpochSecond());
        ZoneOffset offset = Math.abs(seconds) > ZoneOffset.MAX.getTotalSeconds()
                ? ZoneOffset.UTC
                : ZoneOffset.ofTotalSeconds(seconds);
        return new ClockReading(moment.withOffsetSameInstant(offset).toLocalDateTime(), offset);
    }

    @SuppressWarnings("JavaUtilDate") // The caller has asked for one.
    private java.util.Date toPlainDate() throws SQLException {
        return new java.util.Date(toTimestamp(null).getTime());
    }

    private Calendar toCalendar() throws SQLException {
        Calendar calendar = Calendar.getInstance();
        calendar.setTimeInMillis(toTimestamp(null).getTime());
        return calendar;
    }

    private OffsetDateTime toOffsetDateTime() {
        return JavaTimes.offsetDateTime((Long) datum);
    }

    private long toExactLong() throws SQLException {
        return datum instanceof Long ? toLong() : requireExact(toLong());
    }

    /** A number that was made from this value, provided that it prints as the same number. */
    private <N extends Number> N requireExact(N number) throws SQLException {
        boolean exact;
        if (datum instanceof Double floating && (number instanceof Double || floating == number.doubleValue())) {
            exact = true;
        } else if (Double.isFinite(number.doubleValue()) || number instanceof BigInteger) {
            exact = new BigDecimal(number.toString()).compareTo(toBigDecimal()) == 0;
        } else {
            exact = !Double.isFinite(toDouble()) && !(datum instanceof Numeric numeric && numeric.isFinite());
        }
        if (!exact) {
            throw SqlExceptions.of(
                    SqlState.INVALID_PARAMETER_VALUE,
                    "%s cannot hold %s exactly",
                    number.getClass().getName(),
                    toText());
        }
        return number;
    }

    private byte[] toBytes() {
        return (type.kind() == TypeKind.BYTEA ? (Bytes) datum : Bytes.utf8(toText())).array();
    }

    private UUID toUuid() throws SQLException {
        ByteBuffer halves = ByteBuffer.wrap(((Bytes) as(BuiltinTypes.UUID)).array());
        return new UUID(halves.getLong(), halves.getLong());
    }

    /** The datum of another type that has the same text. */
    private Object as(SqlType target) throws SQLException {
        try {
            return type.isSameTypeAs(target) ? datum : TextForm.of(target, zone).parse(toText());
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
