package io.skein.core.type.builtin;

import io.skein.core.type.JsonShape;
import io.skein.core.type.KeyEncoding;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.type.ValueHash;
import io.skein.core.type.ValueOrder;
import io.skein.core.type.value.JsonCanonicalizer;
import io.skein.core.type.value.JsonValue;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.lang.ref.WeakReference;
import java.util.Arrays;

/** {@code jsonb}: the canonical text of a document. */
final class JsonbType extends VerbatimType {
    /**
     * A canonicalizer for each document would be a kilobyte of garbage. Held weakly, it keeps neither the buffers of a large
     * document nor this library's classes on an application's thread.
     */
    private static final ThreadLocal<WeakReference<JsonCanonicalizer>> CANONICALIZER = new ThreadLocal<>();

    JsonbType() {
        super(TypeIdentity.builtIn(3802, 3807, "jsonb"), TypeKind.JSONB, TypeCategory.OTHER);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        canonicalizer().convert(data, start, length).copyTo((BytesVector) target, row);
    }

    @Override
    public JsonShape jsonShape() {
        return JsonShape.DOCUMENT;
    }

    @Override
    public ValueOrder order() {
        return (a, aRow, b, bRow) -> Arrays.compareUnsigned(sortKey(a, aRow), sortKey(b, bRow));
    }

    /** Equal documents have the same canonical text but for the scale of their numbers, so zeros and points are left out. */
    @Override
    public ValueHash hash() {
        return (vector, row) -> {
            BytesVector documents = (BytesVector) vector;
            byte[] data = documents.data();
            int start = documents.starts()[row];
            long hash = 0;
            for (int at = start; at < start + documents.lengths()[row]; at++) {
                hash = data[at] == '0' || data[at] == '.' ? hash : 31 * hash + data[at];
            }
            return hash;
        };
    }

    @Override
    public KeyEncoding keyEncoding() {
        return (key, values, row) -> {
            byte[] order = sortKey(values, row);
            key.putByte(KeyEncoding.NOT_NULL);
            key.putRaw(order, 0, order.length);
        };
    }

    private static JsonCanonicalizer canonicalizer() {
        WeakReference<JsonCanonicalizer> held = CANONICALIZER.get();
        JsonCanonicalizer canonicalizer = held == null ? null : held.get();
        if (canonicalizer == null) {
            canonicalizer = new JsonCanonicalizer();
            CANONICALIZER.set(new WeakReference<>(canonicalizer));
        }
        return canonicalizer;
    }

    private static byte[] sortKey(Vector vector, int row) {
        BytesVector documents = (BytesVector) vector;
        return JsonValue.sortKey(
                documents.data(), documents.starts()[row], documents.lengths()[row]);
    }
}
