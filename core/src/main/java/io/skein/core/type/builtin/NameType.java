package io.skein.core.type.builtin;

import io.skein.core.type.Collation;
import io.skein.core.type.JdbcType;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.sql.Types;

/** {@code name}: a string that is cut to the length of an identifier, without an error. */
public final class NameType extends VerbatimType {
    public static final SqlType NAME = new NameType();

    private static final int MAX_BYTES = 63;

    private NameType() {
        super(TypeIdentity.builtIn(19, 1003, "name"), TypeKind.OTHER, TypeCategory.STRING);
    }

    @Override
    public Collation collation() {
        return Collation.ASCII;
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        int kept = Math.min(length, MAX_BYTES);
        while (kept < length && Utf8.isContinuation(data[start + kept])) {
            kept--;
        }
        ((BytesVector) target).setBytes(row, data, start, kept);
    }

    @Override
    public JdbcType jdbcType() {
        return JdbcType.unlimited(Types.VARCHAR, String.class);
    }
}
