package io.skein.core.function.array;

import io.skein.core.function.TableFunction;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.array.PackedValue;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;

/** {@code unnest}: reads an array's elements straight from its packed form into the results. */
final class ElementCursor implements TableFunction.Generator {
    private byte[] data = {};
    private int place;
    private int left;

    @Override
    public void start(Vector[] arguments, int row) {
        BytesVector arrays = (BytesVector) arguments[0];
        data = arrays.data();
        place = ArrayValue.firstElement(data, arrays.starts()[row]);
        left = ArrayValue.size(arrays, row);
    }

    @Override
    public int produce(Vector[] results, int at, int most) {
        int count = Math.min(left, most);
        for (int row = at; row < at + count; row++) {
            PackedValue.read(data, place, results[0], row);
            place = PackedValue.next(data, place);
        }
        left -= count;
        return count;
    }
}
