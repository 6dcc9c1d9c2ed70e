package io.skein.core.type.builtin;

import io.skein.core.type.JdbcType;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.value.DateTimeParser;
import io.skein.core.type.value.Modifiers;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.List;

/** A type that counts microseconds in a long, and whose modifier is the number of fractional digits that it keeps. */
abstract class ClockType extends SqlType {
    private final int precision;

    ClockType(TypeIdentity identity, TypeKind kind, int precision) {
        super(identity, kind, TypeCategory.DATE_TIME, Layout.LONG);
        this.precision = precision;
    }

    /** This type with so many fractional digits, or with {@link #ANY}. */
    abstract SqlType keeping(int digits);

    @Override
    public int precision() {
        return precision;
    }

    @Override
    public SqlType withModifiers(List<Integer> modifiers) {
        return keeping(Modifiers.fractionDigits(this, modifiers));
    }

    @Override
    public SqlType withoutModifiers() {
        return hasPrecision() ? keeping(ANY) : this;
    }

    @Override
    public void applyModifiers(boolean explicit, Vector source, Vector target, int row) {
        setRounded(((LongVector) source).values()[row], target, row);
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
    public String toString() {
        return hasPrecision() ? sqlName().replace(" with", "(" + precision + ") with") : sqlName();
    }

    void setRounded(long micros, Vector target, int row) {
        ((LongVector) target).values()[row] = Calendar.round(micros, precision);
    }

    /** @param wholeLength of the longest text without a fraction */
    JdbcType jdbcTypeOf(int code, Class<?> javaClass, int wholeLength) {
        int digits = hasPrecision() ? precision : Modifiers.MICROSECOND_DIGITS;
        return JdbcType.of(code, javaClass, digits == 0 ? wholeLength : wholeLength + ".".length() + digits, digits);
    }
}
