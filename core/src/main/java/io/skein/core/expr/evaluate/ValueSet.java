package io.skein.core.expr.evaluate;

import io.skein.core.type.SqlType;
import io.skein.core.type.ValueOrder;
import io.skein.core.type.compare.RowHasher;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The constants of an IN list, arranged for search: as flags if they are integers close together, else by hash. */
final class ValueSet {
    private static final int MOST_FLAGS = 1 << 12;

    private final ValueOrder order;
    private final RowHasher hasher;
    private final Batch hashed = new Batch(new Vector[1]);
    private final LongVector result = new LongVector();
    private final Vector values;
    private final boolean hasNull;

    /** Each holds a value's row plus one, and beside it that value's hash. */
    private final int[] slots;

    private final long[] slotHashes;

    /** 1 for each member, by its distance from the least, and a last 0 for all others. */
    private byte[] flags = {};

    private long least;

    ValueSet(SqlType type, List<@Nullable Object> datums) {
        this(type, vectorOf(type, datums), datums.size());
    }

    /** Keeps the vector, which must not change while this is in use. */
    ValueSet(SqlType type, Vector values, int count) {
        this.order = type.order();
        this.hasher = new RowHasher(List.of(type), List.of(0), 0, false);
        this.values = values;
        this.slots = new int[4 * Integer.highestOneBit(count + 1)];
        this.slotHashes = new long[slots.length];
        int[] present =
                IntStream.range(0, count).filter(row -> !values.isNull(row)).toArray();
        this.hasNull = present.length < count;
        long[] hashes = hash(values, count);
        for (int row : present) {
            int slot = slotOf(values, row, hashes[row]);
            slots[slot] = row + 1;
            slotHashes[slot] = hashes[row];
        }
        if (values instanceof LongVector integers && present.length > 0) {
            flag(IntStream.of(present).mapToLong(row -> integers.values()[row]).toArray());
        }
    }

    /** {@code candidate IN (this)} for each row, valid until the next call. The set has at least one value. */
    Vector test(Vector candidates, int count) {
        result.reset(count);
        result.addNulls(candidates, count);
        long[] out = result.values();
        if (flags.length > 0) {
            testFlags(((LongVector) candidates).values(), count, out);
        } else {
            long[] hashes = hash(candidates, count);
            for (int row = 0; row < count; row++) {
                out[row] = !candidates.isNull(row) && slots[slotOf(candidates, row, hashes[row])] != 0 ? 1 : 0;
            }
        }
        for (int row = 0; hasNull && row < count; row++) {
            if (out[row] == 0) {
                result.setNull(row);
            }
        }
        return result;
    }

    private void flag(long[] members) {
        least = LongStream.of(members).min().orElseThrow();
        long span = LongStream.of(members).max().orElseThrow() - least;
        if (span >= 0 && span < MOST_FLAGS) {
            flags = new byte[(int) span + 2];
            LongStream.of(members).forEach(member -> flags[(int) (member - least)] = 1);
        }
    }

    private void testFlags(long[] candidates, int count, long[] out) {
        long others = flags.length - 1L;
        for (int row = 0; row < count; row++) {
            long distance = candidates[row] - least;
            long outside = (distance | (others - distance)) >> 63;
            out[row] = flags[(int) ((distance & ~outside) | (others & outside))];
        }
    }

    private long[] hash(Vector column, int count) {
        hashed.columns()[0] = column;
        return hasher.hash(hashed.withSize(count));
    }

    /** The slot that holds the value, or the free one that would. */
    private int slotOf(Vector column, int row, long hash) {
        int mask = slots.length - 1;
        int slot = (int) hash & mask;
        while (slots[slot] != 0
                && (slotHashes[slot] != hash || order.compare(column, row, values, slots[slot] - 1) != 0)) {
            slot = (slot + 1) & mask;
        }
        return slot;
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
