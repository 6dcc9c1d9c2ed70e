package io.skein.core.type.builtin;

import io.skein.core.type.JavaForm;
import io.skein.core.type.JdbcType;
import io.skein.core.type.JsonShape;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.Modifiers;
import io.skein.core.type.value.NumericText;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Vector;
import java.math.BigDecimal;
import java.sql.Types;
import java.util.List;

/** {@code numeric}. A value obeys the modifiers: one of {@code numeric(8,2)} has scale 2 or is NaN. */
public final class NumericType extends SqlType {
    private static final List<JavaForm<?>> FORMS = JavaNumbers.preferring(BigDecimal.class);
    private static final TypeIdentity IDENTITY = TypeIdentity.builtIn(1700, 1231, "numeric");
    private static final int MAX_PRECISION = 1000;
    private static final int MAX_DISPLAY_SIZE = 131_089;

    static final SqlType PLAIN = of(ANY, 0);

    private final int precision;
    private final int scale;

    private NumericType(int precision, int scale) {
        super(IDENTITY, TypeKind.NUMERIC, TypeCategory.NUMBER, Layout.DECIMAL);
        this.precision = precision;
        this.scale = scale;
    }

    public static SqlType of(int precision, int scale) {
        return new NumericType(precision, scale);
    }

    @Override
    public int precision() {
        return precision;
    }

    @Override
    public int scale() {
        return scale;
    }

    @Override
    public SqlType withModifiers(List<Integer> modifiers) {
        Modifiers.requireAtMost(2, this, modifiers);
        return of(
                Modifiers.within(modifiers.get(0), 1, MAX_PRECISION, "precision"),
                modifiers.size() < 2 ? 0 : Modifiers.within(modifiers.get(1), -MAX_PRECISION, MAX_PRECISION, "scale"));
    }

    @Override
    public SqlType withoutModifiers() {
        return PLAIN;
    }

    @Override
    public void applyModifiers(boolean explicit, Vector source, Vector target, int row) {
        Modifiers.setDecimal(this, (DecimalVector) source, (DecimalVector) target, row);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        NumericText.parse(this, data, start, length, (DecimalVector) target, row);
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        NumericText.print((DecimalVector) source, row, out);
    }

    @Override
    public JsonShape jsonShape() {
        return JsonShape.NUMBER;
    }

    @Override
    public JdbcType jdbcType() {
        int displaySize = hasPrecision() ? precision + (scale > 0 ? "-." : "-").length() : MAX_DISPLAY_SIZE;
        return new JdbcType(Types.NUMERIC, BigDecimal.class, hasPrecision() ? precision : 0, scale, displaySize);
    }

    @Override
    public List<JavaForm<?>> javaForms() {
        return FORMS;
    }

    @Override
    public String toString() {
        return hasPrecision() ? "numeric(" + precision + "," + scale + ")" : "numeric";
    }
}
