package io.skein.core.type.builtin;

import io.skein.core.type.IntervalFields;
import io.skein.core.type.JavaForm;
import io.skein.core.type.JdbcType;
import io.skein.core.type.KeyEncoding;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.type.ValueHash;
import io.skein.core.type.ValueOrder;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.value.Interval;
import io.skein.core.type.value.IntervalText;
import io.skein.core.type.value.Modifiers;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Vector;
import java.sql.Types;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code interval}: sixteen bytes, little-endian, of microseconds (8), days (4) and months (4). It compares by length. */
public final class IntervalType extends SqlType {
    private static final List<JavaForm<?>> FORMS =
            List.of(new JavaForm<>(Duration.class, IntervalType::duration, IntervalType::datumOf));

    private static final TypeIdentity IDENTITY = TypeIdentity.builtIn(1186, 1187, "interval");

    static final SqlType PLAIN = of(null, ANY);

    private final @Nullable IntervalFields fields;
    private final int precision;

    private IntervalType(@Nullable IntervalFields fields, int precision) {
        super(IDENTITY, TypeKind.INTERVAL, TypeCategory.TIME_SPAN, Layout.BYTES);
        this.fields = fields;
        this.precision = precision;
    }

    public static SqlType of(@Nullable IntervalFields fields, int precision) {
        return new IntervalType(fields, precision);
    }

    @Override
    public int precision() {
        return precision;
    }

    @Override
    public @Nullable IntervalFields fields() {
        return fields;
    }

    @Override
    public SqlType withModifiers(List<Integer> modifiers) {
        return of(fields, Modifiers.fractionDigits(this, modifiers));
    }

    @Override
    public SqlType withoutModifiers() {
        return PLAIN;
    }

    @Override
    public void applyModifiers(boolean explicit, Vector source, Vector target, int row) {
        Modifiers.round(this, Interval.read((BytesVector) source, row)).write((BytesVector) target, row);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        Modifiers.round(this, IntervalText.parse(Utf8.decode(data, start, length), fields))
                .write((BytesVector) target, row);
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        IntervalText.print(Interval.read((BytesVector) source, row), out);
    }

    @Override
    public ValueOrder order() {
        return (a, aRow, b, bRow) -> {
            BytesVector x = (BytesVector) a;
            BytesVector y = (BytesVector) b;
            return Interval.compare(x.data(), x.starts()[aRow], y.data(), y.starts()[bRow]);
        };
    }

    /** The length in microseconds, modulo 2^64. */
    @Override
    public ValueHash hash() {
        return (vector, row) -> {
            Interval interval = Interval.read((BytesVector) vector, row);
            return (30L * interval.months() + interval.days()) * Calendar.MICROS_PER_DAY + interval.micros();
        };
    }

    /** The length in whole days and the rest, since it can exceed a long of microseconds. */
    @Override
    public KeyEncoding keyEncoding() {
        return (key, values, row) -> {
            BytesVector bytes = (BytesVector) values;
            key.putInteger(Interval.wholeDays(bytes.data(), bytes.starts()[row]));
            key.putInteger(Interval.microsOfDay(bytes.data(), bytes.starts()[row]));
        };
    }

    @Override
    public boolean isPreferred() {
        return true;
    }

    @Override
    public JdbcType jdbcType() {
        return JdbcType.of(Types.OTHER, String.class, 49, hasPrecision() ? precision : Modifiers.MICROSECOND_DIGITS);
    }

    @Override
    public List<JavaForm<?>> javaForms() {
        return FORMS;
    }

    @Override
    public String toString() {
        return sqlName() + (fields == null ? "" : " " + fields) + (hasPrecision() ? "(" + precision + ")" : "");
    }

    private static Duration duration(Vector source, int row) {
        Interval interval = Interval.read((BytesVector) source, row);
        if (interval.months() != 0) {
            throw new ArithmeticException("a month has no fixed length");
        }
        return Duration.of(interval.micros(), ChronoUnit.MICROS).plusDays(interval.days());
    }

    /** Like every other time, it is rounded to microseconds rather than cut. */
    private static Bytes datumOf(Duration duration) {
        Duration rounded = duration.plusNanos(500);
        long micros = Math.addExact(
                Math.multiplyExact(rounded.getSeconds(), Calendar.MICROS_PER_SECOND), rounded.getNano() / 1000);
        return Interval.of(0, 0, micros).toBytes();
    }
}
