package io.skein.core.type.builtin;

import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Vector;

/** A type whose values are held as the very text that they print. */
public abstract class VerbatimType extends SqlType {
    protected VerbatimType(TypeIdentity identity, TypeKind kind, TypeCategory category) {
        super(identity, kind, category, Layout.BYTES);
    }

    @Override
    public final void print(TextContext context, Vector source, int row, TextBuffer out) {
        out.append((BytesVector) source, row);
    }
}
