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
import io.skein.core.type.value.FloatText;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Vector;
import java.sql.Types;
import java.util.List;

/** {@code double precision}, and {@code real}, whose floats are held widened. */
final class FloatType extends SqlType {
    private static final List<JavaForm<?>> REAL_FORMS = List.of(JavaNumbers.FLOAT, JavaNumbers.DOUBLE);
    private static final List<JavaForm<?>> DOUBLE_FORMS = List.of(JavaNumbers.DOUBLE);

    static final SqlType REAL =
            new FloatType(700, 1021, "float4", TypeKind.REAL, new JdbcType(Types.REAL, Float.class, 8, 8, 15));
    static final SqlType DOUBLE =
            new FloatType(701, 1022, "float8", TypeKind.DOUBLE, new JdbcType(Types.DOUBLE, Double.class, 17, 17, 25));

    private final JdbcType jdbcType;

    private FloatType(int oid, int arrayOid, String name, TypeKind kind, JdbcType jdbcType) {
        super(TypeIdentity.builtIn(oid, arrayOid, name, kind.sqlName()), kind, TypeCategory.NUMBER, Layout.DOUBLE);
        this.jdbcType = jdbcType;
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        ((DoubleVector) target).values()[row] = FloatText.parse(data, start, length, kind());
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        FloatText.print(((DoubleVector) source).values()[row], kind(), out);
    }

    @Override
    public boolean isPreferred() {
        return kind() == TypeKind.DOUBLE;
    }

    @Override
    public JsonShape jsonShape() {
        return JsonShape.NUMBER;
    }

    @Override
    public JdbcType jdbcType() {
        return jdbcType;
    }

    @Override
    public List<JavaForm<?>> javaForms() {
        return kind() == TypeKind.REAL ? REAL_FORMS : DOUBLE_FORMS;
    }
}
