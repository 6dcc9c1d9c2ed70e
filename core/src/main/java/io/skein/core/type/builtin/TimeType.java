package io.skein.core.type.builtin;

import io.skein.core.type.JavaForm;
import io.skein.core.type.JdbcType;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.DateTimeText;
import io.skein.core.type.value.JavaTimes;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.sql.Time;
import java.sql.Types;
import java.time.LocalTime;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** {@code time}: microseconds since midnight. */
final class TimeType extends ClockType {
    private static final List<JavaForm<?>> FORMS =
            List.of(JavaForm.ofLongs(LocalTime.class, JavaTimes::localTime, JavaTimes::time));

    TimeType(int precision) {
        super(TypeIdentity.builtIn(1083, 1183, "time", TypeKind.TIME.sqlName()), TypeKind.TIME, precision);
    }

    @Override
    SqlType keeping(int digits) {
        return new TimeType(digits);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        setRounded(DateTimeText.parseTime(data, start, length, kind(), context), target, row);
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        DateTimeText.printTime(((LongVector) source).values()[row], out);
    }

    @Override
    public LongUnaryOperator clockDistance() {
        return LongUnaryOperator.identity();
    }

    @Override
    public JdbcType jdbcType() {
        return jdbcTypeOf(Types.TIME, Time.class, 8);
    }

    @Override
    public List<JavaForm<?>> javaForms() {
        return FORMS;
    }
}
