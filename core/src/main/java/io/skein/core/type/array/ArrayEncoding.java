package io.skein.core.type.array;

import io.skein.core.type.KeyEncoding;
import io.skein.core.type.SqlType;
import io.skein.core.type.key.KeyEncoder;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.List;

/**
 * An array as the list of its elements' keys, and then its shape. A NULL element is greater than any other, whichever
 * way rows go.
 *
 * <p>Stored indexes end the key of an ordinary array with a bare {@code END}, so the endings of other shapes must sort
 * around that byte, and before any further element:
 *
 * <pre>
 * 00 lower                               one dimension that starts below 1
 * END                                    an ordinary array
 * MORE 00 dimensions lengths lowers      any other shape
 * MORE key                               a further element, whose key never starts with 00
 * </pre>
 */
final class ArrayEncoding implements KeyEncoding {
    private final Vector[] elements;
    private final KeyEncoder encoder;

    ArrayEncoding(SqlType elementType) {
        this.elements = new Vector[] {Vector.of(elementType)};
        this.encoder = new KeyEncoder(List.of(elementType), List.of(SortKey.ascending(0)));
    }

    @Override
    public void put(KeyEncoding.Writer key, Vector values, int row) {
        int size = ArrayValue.unpack((BytesVector) values, row, elements[0]);
        BytesVector keys = encoder.encode(elements, 1, size);
        for (int element = 0; element < size; element++) {
            key.putByte(MORE);
            key.putRaw(keys.data(), keys.starts()[element], keys.lengths()[element]);
        }
        putShape(key, ArrayValue.shape((BytesVector) values, row));
    }

    private static void putShape(KeyEncoding.Writer key, ArrayShape shape) {
        if (shape.isOrdinary()) {
            key.putByte(END);
        } else if (shape.inner() == null && shape.lower() < 1) {
            key.putByte(0);
            key.putInteger(shape.lower());
        } else {
            key.putByte(MORE);
            key.putByte(0);
            key.putByte(shape.dimensions());
            for (ArrayShape dimension = shape; dimension != null; dimension = dimension.inner()) {
                key.putInteger(dimension.length());
            }
            for (ArrayShape dimension = shape; dimension != null; dimension = dimension.inner()) {
                key.putInteger(dimension.lower());
            }
        }
    }
}
