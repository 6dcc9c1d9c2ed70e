package io.skein.exec.client.jdbc.result;

import static io.skein.core.type.TypeKind.ARRAY;
import static io.skein.core.type.TypeKind.DATE;
import static io.skein.core.type.TypeKind.TIME;
import static io.skein.core.type.TypeKind.TIMESTAMP;
import static io.skein.core.type.TypeKind.TIMESTAMPTZ;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.JavaForm;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.builtin.JavaNumbers;
import io.skein.core.type.value.JavaTimes;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import io.skein.exec.client.jdbc.base.Calls;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Array;
import java.sql.Date;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Calendar;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A value that is not NULL, with JDBC's lenient conversions to Java. Where its type has no {@link JavaForm} for a class,
 * the value goes through its text.
 *
 * <p>A getter such as {@code getInt} drops a fraction or a time of day, as pgjdbc's does. {@link #to} never drops anything
 * that pgjdbc would not: it gives the exact value or fails.
 *
 * @param zone the session's
 */
record SqlValue(SqlType type, Vector source, int row, Zone zone) {

    private static final Map<Class<?>, Conversion> CONVERSIONS = Map.ofEntries(
            Map.entry(Object.class, SqlValue::toObject),
            Map.entry(String.class, SqlValue::toText),
            Map.entry(Boolean.class, SqlValue::toBoolean),
            Map.entry(Byte.class, value -> (byte) fitted(value.toExactLong(), Byte.SIZE)),
            Map.entry(Short.class, value -> (short) fitted(value.toExactLong(), Short.SIZE)),
            Map.entry(Integer.class, value -> (int) fitted(value.toExactLong(), Integer.SIZE)),
            Map.entry(Long.class, SqlValue::toExactLong),
            Map.entry(Float.class, value -> value.requireExact(value.toFloat())),
            Map.entry(Double.class, value -> value.requireExact(value.toDouble())),
            Map.entry(BigDecimal.class, SqlValue::toBigDecimal),
            Map.entry(
                    BigInteger.class,
                    value -> value.requireExact(value.toBigDecimal().toBigInteger())),
            Map.entry(byte[].class, value -> Bytes.utf8(value.toText()).array()),
            Map.entry(UUID.class, value -> value.read(UUID.class, BuiltinTypes.UUID)),
            conversionOf(Date.class, value -> value.toDate(null), DATE),
            conversionOf(Time.class, value -> value.toTime(null), TIME),
            conversionOf(Timestamp.class, value -> value.toTimestamp(null), DATE, TIMESTAMP, TIMESTAMPTZ),
            conversionOf(java.util.Date.class, SqlValue::toPlainDate, DATE, TIMESTAMP, TIMESTAMPTZ),
            conversionOf(Calendar.class, SqlValue::toCalendar, DATE, TIMESTAMP, TIMESTAMPTZ),
            conversionOf(LocalDate.class, value -> value.reading().local().toLocalDate(), TIMESTAMP),
            conversionOf(LocalDateTime.class, value -> value.reading().local(), DATE),
            // As with pgjdbc, a timestamp without a zone is here taken to be in UTC.
            conversionOf(OffsetDateTime.class, SqlValue::toOffsetDateTime, TIMESTAMP),
            conversionOf(Array.class, value -> new SkeinArray(value.type, (Bytes) value.datum(), value.zone), ARRAY));

    static SqlValue of(SqlType type, Object datum, Zone zone) {
        Vector holder = Vector.of(type);
        holder.fill(datum, 1);
        return new SqlValue(type, holder, 0, zone);
    }

    private interface Conversion {
        Object apply(SqlValue value) throws SQLException;
    }

    /** A conversion that takes only some types. */
    private static Map.Entry<Class<?>, Conversion> conversionOf(
            Class<?> target, Conversion conversion, TypeKind... sources) {
        List<TypeKind> kinds = List.of(sources);
        return Map.entry(target, value -> {
            if (!kinds.contains(value.type.kind())) {
                throw value.inconvertible(target);
            }
            return conversion.apply(value);
        });
    }

    /** The value, provided that a signed integer of so many bits can hold it. */
    static long fitted(long value, int bits) throws SQLException {
        if (!JavaNumbers.fits(value, bits)) {
            throw outOfRange(value, "an integer of " + bits + " bits");
        }
        return value;
    }

    <T> T to(Class<T> target) throws SQLException {
        // Numbers have rules of their own, with pgjdbc's errors.
        JavaForm<?> form = Number.class.isAssignableFrom(target) ? null : type.javaForm(target);
        if (form != null) {
            return target.cast(read(form));
        }
        Conversion conversion = CONVERSIONS.get(target);
        if (conversion == null && target.isArray() && type.kind() == TypeKind.ARRAY) {
            return target.cast(new SkeinArray(type, (Bytes) datum(), zone).toJavaArray(target.getComponentType()));
        }
        if (conversion == null && PgObjects.includes(target)) {
            return target.cast(PgObjects.of(target, type.catalogName(), toText()));
        }
        if (conversion == null) {
            throw inconvertible(target);
        }
        return target.cast(conversion.apply(this));
    }

    Object toObject() throws SQLException {
        if (source instanceof DecimalVector decimals) {
            Numeric number = decimals.numeric(row);
            return number.isFinite() ? number.value() : (Object) toDouble();
        }
        Class<?> target = type.jdbcType().javaClass();
        JavaForm<?> form = type.javaForm(target);
        return form != null ? read(form) : to(target);
    }

    String toText() {
        return TextForm.of(type, zone).print(source, row);
    }

    boolean toBoolean() throws SQLException {
        if (!type.jdbcType().isNumber()) {
            return read(Boolean.class, BuiltinTypes.BOOLEAN);
        }
        double number = toDouble();
        if (number != 0 && number != 1) {
            throw SqlExceptions.of(SqlState.CANNOT_COERCE, "cannot read %s as a boolean", toText());
        }
        return number == 1;
    }

    /** Drops a fraction. */
    long toLong() throws SQLException {
        if (type.kind().isInteger() || type.kind() == TypeKind.BOOLEAN) {
            return asLong();
        }
        BigInteger whole = toBigDecimal().toBigInteger();
        if (whole.bitLength() >= Long.SIZE) {
            throw outOfRange(toText(), "a long");
        }
        return whole.longValue();
    }

    float toFloat() throws SQLException {
        // By way of a double, a decimal would be rounded twice.
        return isFiniteNumeric() ? toBigDecimal().floatValue() : (float) toDouble();
    }

    double toDouble() throws SQLException {
        // As with pgjdbc, a real is read from its text, so that 0.1 stays 0.1.
        return type.kind() == TypeKind.REAL ? Double.parseDouble(toText()) : read(Double.class, BuiltinTypes.DOUBLE);
    }

    BigDecimal toBigDecimal() throws SQLException {
        BigDecimal decimal = read(BigDecimal.class, BuiltinTypes.NUMERIC);
        // A float keeps its exponent, as in 1E+300.
        return source instanceof DoubleVector ? new BigDecimal(toText()) : decimal;
    }

    Date toDate(@Nullable Calendar calendar) throws SQLException {
        return Calls.get(() -> reading().toDate(calendar));
    }

    Time toTime(@Nullable Calendar calendar) throws SQLException {
        return type.kind() == TIME
                ? new Time(toTimestamp(calendar).getTime())
                : Calls.get(() -> reading().toTime(calendar));
    }

    Timestamp toTimestamp(@Nullable Calendar calendar) throws SQLException {
        return Calls.get(() -> reading().toTimestamp(calendar));
    }

    private ClockReading reading() {
        return switch (type.kind()) {
            case DATE -> {
                LocalDate date = JavaTimes.localDate(asLong());
                yield new ClockReading(date.equals(LocalDate.MAX) ? LocalDateTime.MAX : date.atStartOfDay(), null);
            }
            case TIME ->
                new ClockReading(LocalDate.EPOCH.atStartOfDay().plus(asLong(), ChronoUnit.MICROS), null, false);
            case TIMESTAMP -> new ClockReading(JavaTimes.localDateTime(asLong()), null);
            case TIMESTAMPTZ -> readingInZone(toOffsetDateTime());
            default -> ClockReading.parse(toText());
        };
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
        return JavaTimes.offsetDateTime(asLong());
    }

    private long toExactLong() throws SQLException {
        return source instanceof LongVector ? toLong() : requireExact(toLong());
    }

    /** A number that was made from this value, provided that it prints as the same number. */
    private <N extends Number> N requireExact(N number) throws SQLException {
        boolean exact;
        if (datum() instanceof Double floating && (number instanceof Double || floating == number.doubleValue())) {
            exact = true;
        } else if (Double.isFinite(number.doubleValue()) || number instanceof BigInteger) {
            exact = new BigDecimal(number.toString()).compareTo(toBigDecimal()) == 0;
        } else {
            exact = !Double.isFinite(toDouble()) && !isFiniteNumeric();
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

    /** Reads the value by its type's form for the class, or else as the value of another type that has the same text. */
    private <T> T read(Class<T> target, SqlType other) throws SQLException {
        JavaForm<?> form = type.javaForm(target);
        try {
            return form != null
                    ? target.cast(read(form))
                    : of(other, TextForm.of(other, zone).parse(toText()), zone).read(target, other);
        } catch (SqlError e) {
            throw SqlExceptions.from(e);
        }
    }

    private Object read(JavaForm<?> form) throws SQLException {
        try {
            return form.reader().read(source, row);
        } catch (ArithmeticException doesNotFit) {
            throw outOfRange(toText(), "a " + form.javaClass().getSimpleName());
        }
    }

    private Object datum() {
        return Objects.requireNonNull(source.get(row));
    }

    private long asLong() {
        return ((LongVector) source).values()[row];
    }

    private boolean isFiniteNumeric() {
        return source instanceof DecimalVector decimals && decimals.numeric(row).isFinite();
    }

    private SQLException inconvertible(Class<?> target) {
        return SqlExceptions.of(SqlState.INVALID_PARAMETER_VALUE, "cannot read %s as %s", type, target.getName());
    }

    private static SQLException outOfRange(Object value, String target) {
        return SqlExceptions.of(SqlState.NUMERIC_VALUE_OUT_OF_RANGE, "%s is out of range for %s", value, target);
    }
}
