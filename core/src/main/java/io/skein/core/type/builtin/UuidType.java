package io.skein.core.type.builtin;

import io.skein.core.type.JdbcType;
import io.skein.core.type.KeyEncoding;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.BinaryText;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Vector;
import java.sql.Types;
import java.util.UUID;

/** {@code uuid}: sixteen bytes in the order of its text. */
final class UuidType extends SqlType {
    UuidType() {
        super(TypeIdentity.builtIn(2950, 2951, "uuid"), TypeKind.UUID, TypeCategory.OTHER, Layout.BYTES);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        ((BytesVector) target).setBytes(row, BinaryText.parseUuid(Utf8.decode(data, start, length)));
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        BytesVector bytes = (BytesVector) source;
        BinaryText.printUuid(bytes.data(), bytes.starts()[row], out);
    }

    @Override
    public KeyEncoding keyEncoding() {
        return (key, values, row) -> {
            BytesVector bytes = (BytesVector) values;
            key.putByte(KeyEncoding.NOT_NULL);
            key.putRaw(bytes.data(), bytes.starts()[row], bytes.lengths()[row]);
        };
    }

    @Override
    public JdbcType jdbcType() {
        return JdbcType.unlimited(Types.OTHER, UUID.class);
    }

    @Override
    public Class<?> javaClass() {
        return UUID.class;
    }
}
