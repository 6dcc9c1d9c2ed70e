package io.skein.core.type.jsonpath;

import io.skein.core.type.SqlType;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.type.builtin.VerbatimType;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Vector;

/** {@code jsonpath}, held as its canonical text. */
public final class JsonPathType extends VerbatimType {
    public static final SqlType JSONPATH = new JsonPathType();

    private JsonPathType() {
        super(TypeIdentity.builtIn(4072, 4073, "jsonpath"), TypeKind.OTHER, TypeCategory.OTHER);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        target.set(
                row, Bytes.utf8(JsonPath.parse(Utf8.decode(data, start, length)).toString()));
    }

    @Override
    public boolean isComparable() {
        return false;
    }
}
