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
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.List;

/**
 * {@code timestamp} and {@code timestamptz}: microseconds since 2000-01-01, PostgreSQL's epoch, for the latter in UTC.
 * The extremes of {@code long} are the infinities.
 */
final class TimestampType extends ClockType {
    private static final List<JavaForm<?>> LOCAL_FORMS =
            List.of(JavaForm.ofLongs(LocalDateTime.class, JavaTimes::localDateTime, JavaTimes::timestamp));
    private static final List<JavaForm<?>> ZONED_FORMS = List.of(
            JavaForm.ofLongs(
                    Instant.class, JavaTimes::instant, moment -> JavaTimes.timestamp(JavaTimes.offsetDateTime(moment))),
            JavaForm.ofLongs(OffsetDateTime.class, JavaTimes::offsetDateTime, JavaTimes::timestamp),
            JavaForm.ofLongs(
                    ZonedDateTime.class,
                    value -> JavaTimes.offsetDateTime(value).toZonedDateTime(),
                    moment -> JavaTimes.timestamp(moment.toOffsetDateTime())));

    static final SqlType LOCAL = plain(1114, 1115, "timestamp", TypeKind.TIMESTAMP);
    static final SqlType ZONED = plain(1184, 1185, "timestamptz", TypeKind.TIMESTAMPTZ);

    private TimestampType(TypeIdentity identity, TypeKind kind, int precision) {
        super(identity, kind, precision);
    }

    private static SqlType plain(int oid, int arrayOid, String name, TypeKind kind) {
        return new TimestampType(TypeIdentity.builtIn(oid, arrayOid, name, kind.sqlName()), kind, ANY);
    }

    @Override
    SqlType keeping(int digits) {
        return new TimestampType(identity(), kind(), digits);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        setRounded(DateTimeText.parseTimestamp(data, start, length, kind(), context), target, row);
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        DateTimeText.printTimestamp(((LongVector) source).values()[row], isZoned() ? context.zone() : null, ' ', out);
    }

    @Override
    public void printJson(TextContext context, Vector source, int row, TextBuffer out) {
        DateTimeText.printTimestamp(((LongVector) source).values()[row], isZoned() ? context.zone() : null, 'T', out);
    }

    @Override
    public boolean printsByContext() {
        return isZoned();
    }

    @Override
    public boolean isPreferred() {
        return isZoned();
    }

    @Override
    public JdbcType jdbcType() {
        return jdbcTypeOf(Types.TIMESTAMP, Timestamp.class, isZoned() ? 28 : 22);
    }

    @Override
    public List<JavaForm<?>> javaForms() {
        return isZoned() ? ZONED_FORMS : LOCAL_FORMS;
    }

    private boolean isZoned() {
        return kind() == TypeKind.TIMESTAMPTZ;
    }
}
