package io.skein.core.type.builtin;

import io.skein.core.type.KeyEncoding;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.type.ValueHash;
import io.skein.core.type.ValueOrder;
import io.skein.core.type.value.LetterCase;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;

/** {@code citext}: a text that keeps its case, but is compared as if it were in lower case. */
public final class CitextType extends VerbatimType {
    public static final SqlType CITEXT = new CitextType();

    private CitextType() {
        // In PostgreSQL it is an extension's type and has no fixed OID. These two are from a range that PostgreSQL's
        // releases leave unused.
        super(new TypeIdentity(9000, 9001, "public", "citext", "citext"), TypeKind.OTHER, TypeCategory.STRING);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        ((BytesVector) target).setBytes(row, data, start, length);
    }

    @Override
    public ValueOrder order() {
        TextBuffer left = new TextBuffer();
        TextBuffer right = new TextBuffer();
        return (a, aRow, b, bRow) -> {
            lower(a, aRow, left);
            lower(b, bRow, right);
            return Arrays.compareUnsigned(left.data(), 0, left.length(), right.data(), 0, right.length());
        };
    }

    @Override
    public ValueHash hash() {
        TextBuffer lowered = new TextBuffer();
        BytesVector copy = new BytesVector();
        return (values, row) -> {
            lower(values, row, lowered);
            copy.reset(1);
            lowered.copyTo(copy, 0);
            return ValueHash.BYTES.of(copy, 0);
        };
    }

    @Override
    public KeyEncoding keyEncoding() {
        TextBuffer lowered = new TextBuffer();
        return (key, values, row) -> {
            lower(values, row, lowered);
            key.putByte(KeyEncoding.NOT_NULL);
            key.putEscaped(lowered.data(), 0, lowered.length());
        };
    }

    private static void lower(Vector values, int row, TextBuffer out) {
        LetterCase.LOWER.convert((BytesVector) values, row, false, out);
    }
}
