package io.skein.core.type.builtin;

import io.skein.core.type.JavaForm;
import io.skein.core.type.JdbcType;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.BinaryText;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Vector;
import java.sql.Types;
import java.util.List;
import java.util.Objects;

/** {@code bytea}: any bytes. */
final class ByteaType extends SqlType {
    private static final List<JavaForm<?>> FORMS = List.of(new JavaForm<>(
            byte[].class, (source, row) -> ((Bytes) Objects.requireNonNull(source.get(row))).array(), Bytes::wrap));

    ByteaType() {
        super(TypeIdentity.builtIn(17, 1001, "bytea"), TypeKind.BYTEA, TypeCategory.OTHER, Layout.BYTES);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        ((BytesVector) target).setBytes(row, BinaryText.parseBytea(data, start, length));
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        BytesVector bytes = (BytesVector) source;
        BinaryText.printHex(bytes.data(), bytes.starts()[row], bytes.lengths()[row], out.append("\\x"));
    }

    @Override
    public JdbcType jdbcType() {
        return JdbcType.unlimited(Types.BINARY, byte[].class);
    }

    @Override
    public List<JavaForm<?>> javaForms() {
        return FORMS;
    }
}
