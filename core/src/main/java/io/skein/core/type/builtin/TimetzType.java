package io.skein.core.type.builtin;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.JavaForm;
import io.skein.core.type.JdbcType;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.value.JavaTimes;
import io.skein.core.type.value.Utf8;
import io.skein.core.type.value.ZonedTimes;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.sql.Time;
import java.sql.Types;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.regex.Pattern;

/** {@code time with time zone}, held as {@link ZonedTimes} describes. */
public final class TimetzType extends ClockType {
    private static final TypeIdentity IDENTITY = TypeIdentity.builtIn(1266, 1270, "timetz", "time with time zone");
    private static final Pattern WITH_OFFSET = Pattern.compile("[\\d:.]+[-+][\\d:]+");
    private static final List<JavaForm<?>> FORMS = List.of(
            JavaForm.ofLongs(
                    OffsetTime.class,
                    TimetzType::offsetTime,
                    time -> ZonedTimes.of(
                            JavaTimes.time(time.toLocalTime()), time.getOffset().getTotalSeconds())),
            new JavaForm<>(Time.class, (source, row) -> sqlTime(((LongVector) source).values()[row]), null));

    public static final SqlType TIMETZ = new TimetzType(ANY);

    private TimetzType(int precision) {
        super(IDENTITY, TypeKind.OTHER, precision);
    }

    @Override
    SqlType keeping(int digits) {
        return new TimetzType(digits);
    }

    @Override
    void setRounded(long value, Vector target, int row) {
        ((LongVector) target).values()[row] =
                ZonedTimes.of(Calendar.round(ZonedTimes.time(value), precision()), ZonedTimes.offset(value));
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        String text = Utf8.decode(data, start, length);
        try {
            setRounded(ZonedTimes.parse(text, context), target, row);
        } catch (SqlError error) {
            // The parser is that of time, and would name that type.
            throw error.state() == SqlState.INVALID_DATETIME_FORMAT
                    ? error.state().error("invalid input syntax for type %s: \"%s\"", sqlName(), text)
                    : error;
        }
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        ZonedTimes.print(((LongVector) source).values()[row], out);
    }

    /** A time that states no offset takes the one that its zone has today. */
    @Override
    public boolean readsClock(String text) {
        return !WITH_OFFSET.matcher(text).matches();
    }

    @Override
    public LongUnaryOperator clockDistance() {
        return ZonedTimes::distance;
    }

    @Override
    public JdbcType jdbcType() {
        return jdbcTypeOf(Types.TIME, Time.class, 14);
    }

    @Override
    public List<JavaForm<?>> javaForms() {
        return FORMS;
    }

    private static OffsetTime offsetTime(long value) {
        if (Math.abs(ZonedTimes.offset(value)) > ZoneOffset.MAX.getTotalSeconds()) {
            throw new ArithmeticException("Java has no such offset");
        }
        return OffsetTime.of(
                JavaTimes.localTime(ZonedTimes.time(value)), ZoneOffset.ofTotalSeconds(ZonedTimes.offset(value)));
    }

    /** The instant at which the value's clock shows it on 1970-01-01. */
    private static Time sqlTime(long value) {
        return new Time(Math.floorDiv(ZonedTimes.utc(value), 1000));
    }
}
