package io.skein.core.function.family;

import io.skein.core.type.TextBuffer;
import io.skein.core.vector.BytesVector;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers what was last derived from two string arguments, and from which values. */
final class Preparation {
    private final TextBuffer firstKey = new TextBuffer();
    private final TextBuffer secondKey = new TextBuffer();
    private @Nullable Object value;
    private boolean holdsForBatch;

    /** A constant is the same for one batch only, since a parameter may change between two. */
    void newBatch() {
        holdsForBatch = false;
    }

    @SuppressWarnings("unchecked") // A site has one body, and so one maker.
    <T> T get(Row row, BytesVector first, BytesVector second, Function<Row, T> maker) {
        if (!holdsForBatch) {
            int index = row.index();
            if (value == null || !firstKey.holds(first, index) || !secondKey.holds(second, index)) {
                value = maker.apply(row);
                firstKey.clear().append(first, index);
                secondKey.clear().append(second, index);
            }
            holdsForBatch = first.isConstant() && second.isConstant();
        }
        return (T) Objects.requireNonNull(value);
    }
}
