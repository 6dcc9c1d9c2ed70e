package io.skein.core.type.builtin;

import io.skein.core.type.JavaForm;
import io.skein.core.type.JdbcType;
import io.skein.core.type.KeyEncoding;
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
import io.skein.core.vector.Words;
import java.sql.Types;
import java.util.List;
import java.util.UUID;

/** {@code uuid}: sixteen bytes in the order of its text. */
final class UuidType extends SqlType {
    private static final List<JavaForm<?>> FORMS =
            List.of(new JavaForm<>(UUID.class, UuidType::read, UuidType::datumOf));

    UuidType() {
        super(TypeIdentity.builtIn(2950, 2951, "uuid"), TypeKind.UUID, TypeCategory.OTHER, Layout.BYTES);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        BinaryText.parseUuid(data, start, length, (BytesVector) target, row);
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
    public List<JavaForm<?>> javaForms() {
        return FORMS;
    }

    private static UUID read(Vector source, int row) {
        BytesVector bytes = (BytesVector) source;
        int start = bytes.starts()[row];
        return new UUID(Words.getBigEndian(bytes.data(), start), Words.getBigEndian(bytes.data(), start + Long.BYTES));
    }

    private static Bytes datumOf(UUID uuid) {
        byte[] bytes = new byte[2 * Long.BYTES];
        Words.putBigEndian(bytes, 0, uuid.getMostSignificantBits());
        Words.putBigEndian(bytes, Long.BYTES, uuid.getLeastSignificantBits());
        return Bytes.wrap(bytes);
    }
}
