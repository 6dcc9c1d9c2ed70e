package io.skein.core.type.builtin;

import io.skein.core.type.JsonShape;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.JsonReader;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;

/** {@code json}: the text as it was given. */
final class JsonType extends VerbatimType {
    JsonType() {
        super(TypeIdentity.builtIn(114, 199, "json"), TypeKind.JSON, TypeCategory.OTHER);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        new JsonReader().open(data, start, length).checkDocument();
        ((BytesVector) target).setBytes(row, data, start, length);
    }

    @Override
    public JsonShape jsonShape() {
        return JsonShape.DOCUMENT;
    }

    @Override
    public boolean isComparable() {
        return false;
    }
}
