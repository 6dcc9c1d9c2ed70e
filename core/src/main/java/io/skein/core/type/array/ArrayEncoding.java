package io.skein.core.type.array;

import io.skein.core.type.KeyEncoding;
import io.skein.core.type.SqlType;
import io.skein.core.type.key.KeyEncoder;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.List;

/** An array as the list of its elements' keys. A NULL element is greater than any other, whichever way rows go. */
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
        key.putByte(END);
    }
}
