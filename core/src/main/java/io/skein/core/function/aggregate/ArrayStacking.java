package io.skein.core.function.aggregate;

import static io.skein.core.type.TypePattern.Polymorphic.ARRAY;

import io.skein.core.error.SqlState;
import io.skein.core.function.Signature;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.array.ArrayShape;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import io.skein.core.vector.Words;

/**
 * {@code array_agg} of arrays, which become the items of an array with one more dimension. The state holds each array
 * whole, after its length in bytes. Their shapes are compared at the end, when the states of all workers have met.
 */
final class ArrayStacking extends Concatenation {
    static final Aggregate FUNCTION =
            function(Signature.of("array_agg", ARRAY, ARRAY), (site, table) -> new ArrayStacking(table));

    private final ArrayValue.Builder stacked = new ArrayValue.Builder();

    private ArrayStacking(StateTable table) {
        super(table);
    }

    @Override
    int render(Vector[] arguments, int row, TextBuffer out) {
        BytesVector arrays = (BytesVector) arguments[0];
        if (arrays.isNull(row)) {
            throw SqlState.NULL_VALUE_NOT_ALLOWED.error("cannot accumulate null arrays");
        }
        if (ArrayValue.size(arrays, row) == 0) {
            throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("cannot accumulate empty arrays");
        }
        int at = out.extend(Integer.BYTES);
        Words.putInt(out.data(), at, arrays.lengths()[row]);
        out.append(arrays, row);
        return 0;
    }

    @Override
    void close(TextBuffer out) {
        byte[] data = out.data();
        ArrayShape item = ArrayValue.shape(data, Integer.BYTES);
        stacked.clear();
        for (int at = 0; at < out.length(); at += Integer.BYTES + Words.getInt(data, at)) {
            if (!ArrayValue.shape(data, at + Integer.BYTES).equals(item)) {
                throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("cannot accumulate arrays of different dimensionality");
            }
            stacked.addAll(data, at + Integer.BYTES, Words.getInt(data, at));
        }
        stacked.reshape(ArrayShape.of(1, stacked.size() / item.size(), item));
        byte[] packed = stacked.finish().array();
        out.clear().append(packed, 0, packed.length);
    }
}
