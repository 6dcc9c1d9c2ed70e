package io.skein.core.type.compare;

import io.skein.core.host.NotInlined;
import io.skein.core.type.SqlType;
import io.skein.core.type.ValueHash;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Dictionary;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hashes some columns of each row to 64 well-mixed bits. It serves one thread at a time. */
public final class RowHasher {
    /** What a NULL counts as. */
    public static final long NULL = 0x5bd1e9955bd1e995L;

    private static final int COLLIDING_HASHES = 3;

    private final int[] columns;
    private final ValueHash[] valueHashes;
    private final Entries[] entries;
    private final long seed;
    private final boolean colliding;
    private long[] hashes = {};

    /** The value hashes of a dictionary. */
    private static final class Entries {
        @Nullable
        Dictionary dictionary;

        int rowsToWait;
        long[] hashes = {};
    }

    /**
     * For these columns of batches with these types.
     *
     * @param seed hashers with different seeds are independent, as each level of partitioning needs
     * @param colliding leaves very few distinct hashes, for tests
     */
    public RowHasher(List<SqlType> types, List<Integer> columns, long seed, boolean colliding) {
        this.columns = columns.stream().mapToInt(Integer::intValue).toArray();
        this.valueHashes = columns.stream().map(types::get).map(SqlType::hash).toArray(ValueHash[]::new);
        this.entries = Stream.generate(Entries::new).limit(columns.size()).toArray(Entries[]::new);
        this.seed = combine(ValueHash.MULTIPLIER, seed);
        this.colliding = colliding;
    }

    /** Mixes a value into a hash. For a given hash, different values give different results. */
    public static long combine(long hash, long value) {
        long mixed = (hash ^ value) * ValueHash.MULTIPLIER;
        mixed = (mixed ^ (mixed >>> 32)) * ValueHash.MULTIPLIER;
        return mixed ^ (mixed >>> 29);
    }

    /** The hash of one string, byte for byte. */
    public static long ofBytes(BytesVector strings, int row) {
        return combine(0, ValueHash.bytes(strings, row, strings.lengths()[row]));
    }

    /** A hash for each row, valid until the next call. */
    public long[] hash(Batch batch) {
        int count = batch.size();
        if (hashes.length < count) {
            hashes = new long[Math.max(count, 2 * hashes.length)];
        }
        Arrays.fill(hashes, 0, count, seed);
        for (int i = 0; i < columns.length; i++) {
            Vector vector = batch.column(columns[i]);
            int key = i;
            if (!NotInlined.get(() -> addUniform(key, vector, count))) {
                addRows(valueHashes[i], vector, count);
            }
        }
        for (int row = 0; colliding && row < count; row++) {
            hashes[row] = combine(seed, Long.remainderUnsigned(hashes[row], COLLIDING_HASHES));
        }
        return hashes;
    }

    /** Returns false unless the column has a loop of its own, without a call for each row. */
    private boolean addUniform(int key, Vector vector, int count) {
        if (valueHashes[key] == ValueHash.LONGS && vector instanceof LongVector longs) {
            addLongs(longs.values(), 1, vector, count);
        } else if (valueHashes[key] == ValueHash.DECIMALS
                && vector instanceof DecimalVector decimals
                && decimals.isUniform()) {
            addLongs(decimals.unscaled(), ValueHash.factorOf(decimals.uniformScale()), vector, count);
        } else if (vector instanceof BytesVector strings) {
            return addCodes(key, strings, count) || addStrings(key, strings, count);
        } else {
            return false;
        }
        return true;
    }

    private void addLongs(long[] values, long factor, Vector vector, int count) {
        long[] out = hashes;
        boolean[] nulls = vector.nulls();
        boolean hasNulls = vector.hasNulls();
        for (int row = 0; row < count; row++) {
            out[row] = combine(out[row], hasNulls && nulls[row] ? NULL : values[row] * factor);
        }
    }

    private boolean addStrings(int key, BytesVector strings, int count) {
        if (valueHashes[key] != ValueHash.BYTES) {
            return false;
        }
        long[] out = hashes;
        int[] lengths = strings.lengths();
        for (int row = 0; row < count; row++) {
            out[row] = combine(out[row], strings.isNull(row) ? NULL : ValueHash.bytes(strings, row, lengths[row]));
        }
        return true;
    }

    private void addRows(ValueHash valueHash, Vector vector, int count) {
        long[] out = hashes;
        for (int row = 0; row < count; row++) {
            out[row] = combine(out[row], vector.isNull(row) ? NULL : valueHash.of(vector, row));
        }
    }

    /** Returns false if there is no dictionary, or it has not yet brought as many rows as it has entries. */
    private boolean addCodes(int key, BytesVector strings, int count) {
        Dictionary dictionary = strings.dictionary();
        Entries known = entries[key];
        if (dictionary == null) {
            return false;
        }
        if (dictionary != known.dictionary) {
            known.dictionary = dictionary;
            known.rowsToWait = dictionary.size();
        }
        if (known.rowsToWait > 0) {
            known.rowsToWait -= count;
            if (known.rowsToWait > 0) {
                return false;
            }
            known.hashes = new long[dictionary.size()];
            Arrays.setAll(known.hashes, code -> valueHashes[key].of(dictionary.values(), code));
        }
        long[] out = hashes;
        long[] ofCode = known.hashes;
        int[] codes = strings.codes();
        for (int row = 0; row < count; row++) {
            out[row] = combine(out[row], strings.isNull(row) ? NULL : ofCode[codes[row]]);
        }
        return true;
    }
}
