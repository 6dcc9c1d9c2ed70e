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
import io.skein.core.type.value.IntegerText;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.sql.Types;
import java.util.List;

/** {@code smallint}, {@code integer} and {@code bigint}. */
final class IntegerType extends SqlType {
    static final SqlType SMALLINT =
            new IntegerType(21, 1005, "int2", TypeKind.SMALLINT, Short.class, jdbc(Types.SMALLINT, Integer.class, 5));
    static final SqlType INTEGER =
            new IntegerType(23, 1007, "int4", TypeKind.INTEGER, Integer.class, jdbc(Types.INTEGER, Integer.class, 10));
    static final SqlType BIGINT =
            new IntegerType(20, 1016, "int8", TypeKind.BIGINT, Long.class, jdbc(Types.BIGINT, Long.class, 19));

    private final List<JavaForm<?>> javaForms;
    private final JdbcType jdbcType;

    private IntegerType(int oid, int arrayOid, String name, TypeKind kind, Class<?> javaClass, JdbcType jdbcType) {
        super(TypeIdentity.builtIn(oid, arrayOid, name, kind.sqlName()), kind, TypeCategory.NUMBER, Layout.LONG);
        this.javaForms = JavaNumbers.preferring(javaClass);
        this.jdbcType = jdbcType;
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        ((LongVector) target).values()[row] = IntegerText.parse(data, start, length, kind());
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        out.appendNumber(((LongVector) source).values()[row]);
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
        return javaForms;
    }

    private static JdbcType jdbc(int code, Class<?> javaClass, int digits) {
        return new JdbcType(code, javaClass, digits, 0, digits + "-".length());
    }
}
