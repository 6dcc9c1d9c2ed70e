package io.skein.core.type.builtin;

import io.skein.core.type.JavaForm;
import io.skein.core.type.JdbcType;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.DateTimeParser;
import io.skein.core.type.value.DateTimeText;
import io.skein.core.type.value.JavaTimes;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.sql.Date;
import java.sql.Types;
import java.time.LocalDate;
import java.util.List;

/** {@code date}: days since 2000-01-01, PostgreSQL's epoch. The extremes of {@code int} are the infinities. */
final class DateType extends SqlType {
    private static final List<JavaForm<?>> FORMS =
            List.of(JavaForm.ofLongs(LocalDate.class, JavaTimes::localDate, JavaTimes::date));

    DateType() {
        super(TypeIdentity.builtIn(1082, 1182, "date"), TypeKind.DATE, TypeCategory.DATE_TIME, Layout.LONG);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        ((LongVector) target).values()[row] = DateTimeText.parseDate(data, start, length, kind(), context);
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        DateTimeText.printDate(((LongVector) source).values()[row], out);
    }

    @Override
    public boolean readsClock(String text) {
        return DateTimeParser.readsClock(text);
    }

    @Override
    public boolean parsesByContext() {
        return true;
    }

    @Override
    public JdbcType jdbcType() {
        return JdbcType.of(Types.DATE, Date.class, 13, 0);
    }

    @Override
    public List<JavaForm<?>> javaForms() {
        return FORMS;
    }
}
