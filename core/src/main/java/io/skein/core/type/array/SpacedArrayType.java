package io.skein.core.type.array;

import io.skein.core.type.JdbcType;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.builtin.OidType;
import io.skein.core.type.value.BadInput;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.nio.charset.StandardCharsets;
import java.sql.Types;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** {@code int2vector} and {@code oidvector}, which PostgreSQL's catalogs use: arrays that count from 0 and are written {@code 1 2 3}. */
public final class SpacedArrayType extends ArrayType {
    public static final SqlType INT2VECTOR = new SpacedArrayType(22, "int2vector", BuiltinTypes.SMALLINT);
    public static final SqlType OIDVECTOR = new SpacedArrayType(30, "oidvector", OidType.OID);

    private SpacedArrayType(int oid, String name, SqlType element) {
        super(TypeIdentity.builtIn(oid, 0, name), element);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        String text = Utf8.decode(data, start, length).strip();
        String[] items = text.split("\\s+", -1);
        if (!text.matches("[-+\\d\\s]*")) {
            throw BadInput.syntax(this, text);
        }
        byte[] array = (text.isEmpty() ? "{}" : "[0:%d]={%s}".formatted(items.length - 1, String.join(",", items)))
                .getBytes(StandardCharsets.UTF_8);
        super.parse(context, array, 0, array.length, target, row);
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        Vector elements = Vector.of(elementType());
        int count = ArrayValue.unpack((BytesVector) source, row, elements);
        out.append(IntStream.range(0, count)
                .mapToObj(at -> String.valueOf(elements.get(at)))
                .collect(Collectors.joining(" ")));
    }

    @Override
    public JdbcType jdbcType() {
        return JdbcType.unlimited(Types.OTHER, String.class);
    }

    @Override
    public String toString() {
        return sqlName();
    }
}
