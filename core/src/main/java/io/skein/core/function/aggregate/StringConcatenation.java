package io.skein.core.function.aggregate;

import io.skein.core.function.Signature;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.stream.Stream;

/** {@code string_agg}. Each value but the first follows the delimiter of its own row. */
final class StringConcatenation extends Concatenation {
    private StringConcatenation(StateTable table) {
        super(table);
    }

    static List<Aggregate> functions() {
        return Stream.of(BuiltinTypes.TEXT, BuiltinTypes.BYTEA)
                .map(type -> function(
                        Signature.of("string_agg", type, type, type), (site, table) -> new StringConcatenation(table)))
                .toList();
    }

    @Override
    boolean skipsNullIn(int argument) {
        return argument == 0;
    }

    @Override
    int render(Vector[] arguments, int row, TextBuffer out) {
        if (!arguments[1].isNull(row)) {
            out.append((BytesVector) arguments[1], row);
        }
        int separator = out.length();
        out.append((BytesVector) arguments[0], row);
        return separator;
    }
}
