package io.skein.core.type.key;

import io.skein.core.type.SqlType;
import io.skein.core.type.value.ArrayValue;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;

/** An array as the list of its elements' keys. A NULL element is greater than any other, whichever way rows go. */
final class ArrayEncoding implements BuiltColumn.Encoding {
    private final Vector[] elements;
    private final KeyColumn[] column;
    private final BytesVector keys = new BytesVector();

    ArrayEncoding(SqlType elementType) {
        this.elements = new Vector[] {Vector.of(elementType)};
        this.column = new KeyColumn[] {KeyColumn.of(elementType, SortKey.ascending(0))};
    }

    @Override
    public void put(KeyBuilder key, Vector values, int row) {
        int size = ArrayValue.unpack((BytesVector) values, row, elements[0]);
        KeyColumn.encode(column, elements, 1, size, keys);
        for (int element = 0; element < size; element++) {
            key.putByte(KeyBuilder.MORE);
            key.putRaw(keys.data(), keys.starts()[element], keys.lengths()[element]);
        }
        key.putByte(KeyBuilder.END);
    }
}
