package io.skein.core.function.aggregate;

import io.skein.core.function.Signature;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypePattern;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import io.skein.core.vector.Words;

/** {@code array_agg} of elements. An ordinary array is its size and then its elements, so those can be strung together as they are. */
final class ArrayConcatenation extends Concatenation {
    static final Aggregate FUNCTION = function(
            Signature.of("array_agg", TypePattern.Polymorphic.ARRAY, TypePattern.Polymorphic.ELEMENT),
            (site, table) -> new ArrayConcatenation(table));

    private final ArrayValue.Builder builder = new ArrayValue.Builder();
    private final BytesVector single = new BytesVector();

    private ArrayConcatenation(StateTable table) {
        super(table);
    }

    @Override
    int render(Vector[] arguments, int row, TextBuffer out) {
        single.reset(1);
        builder.add(arguments[0], row);
        builder.finish(single, 0);
        out.append(single.data(), single.starts()[0] + Integer.BYTES, single.lengths()[0] - Integer.BYTES);
        return 0;
    }

    @Override
    void open(long items, TextBuffer out) {
        int at = out.extend(Integer.BYTES);
        Words.putInt(out.data(), at, Math.toIntExact(items));
    }
}
