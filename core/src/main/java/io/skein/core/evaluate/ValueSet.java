package io.skein.core.evaluate;

import io.skein.core.compare.ValueOrder;
import io.skein.core.type.SqlType;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.agrona.collections.LongHashSet;
import org.jspecify.annotations.Nullable;

/** The constants of an IN list, arranged for search. */
final class ValueSet {
    private final ValueOrder order;
    private final Vector values;
    private final boolean hasNull;
    private final LongHashSet longs = new LongHashSet();
    private final int[] sorted;

    ValueSet(SqlType type, List<@Nullable Object> datums) {
        this(type, vectorOf(type, datums), datums.size());
    }

    /** Keeps the vector, which must not change while this is in use. */
    ValueSet(SqlType type, Vector values, int count) {
        this.order = ValueOrder.of(type);
        this.values = values;
        int[] present =
                IntStream.range(0, count).filter(row -> !values.isNull(row)).toArray();
        this.hasNull = present.length < count;
        if (values instanceof LongVector integers) {
            Arrays.stream(present).forEach(row -> longs.add(integers.values()[row]));
            this.sorted = new int[0];
        } else {
            this.sorted = Arrays.stream(present)
                    .boxed()
                    .sorted((a, b) -> order.compare(values, a, values, b))
                    .mapToInt(Integer::intValue)
                    .toArray();
        }
    }

    /** Sets the result to {@code candidate IN (this)} for each row. The set has at least one value. */
    void test(Vector candidates, int count, LongVector result) {
        result.reset(count);
        result.addNulls(candidates, count);
        long[] out = result.values();
        for (int row = 0; row < count; row++) {
            boolean found = !candidates.isNull(row) && contains(candidates, row);
            out[row] = found ? 1 : 0;
            if (hasNull && !found) {
                result.setNull(row);
            }
        }
    }

    private boolean contains(Vector candidates, int row) {
        if (candidates instanceof LongVector integers) {
            return longs.contains(integers.values()[row]);
        }
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            int comparison = order.compare(candidates, row, values, sorted[middle]);
            if (comparison == 0) {
                return true;
            }
            if (comparison < 0) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return false;
    }

    private static Vector vectorOf(SqlType type, List<@Nullable Object> datums) {
        Vector vector = Vector.of(type);
        vector.reset(datums.size());
        for (int row = 0; row < datums.size(); row++) {
            vector.set(row, datums.get(row));
        }
        return vector;
    }
}
