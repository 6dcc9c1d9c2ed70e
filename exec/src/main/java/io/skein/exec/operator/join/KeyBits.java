package io.skein.exec.operator.join;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.compare.RowHasher;
import io.skein.core.vector.LongVector;
import io.skein.exec.operator.KeyFilter;
import org.jspecify.annotations.Nullable;

/**
 * The keys of a join's build side as bits: one for each possible value if they lie close together, else a Bloom filter
 * that touches one word for a key.
 */
final class KeyBits implements KeyFilter {
    private static final long BLOOM_BITS_PER_KEY = 16;

    /** A bitmap is exact, and is read in order when the probe's keys are clustered, so it may be much the larger. */
    private static final long BITMAP_BITS_PER_KEY = 1024;

    private static final long BITMAP_BITS_PER_PROBE = 8;
    private static final long BITMAP_MOST_BITS = 1L << 27;

    private final long least;
    private final long greatest;
    private final boolean bitmap;
    private final Block bits;
    private final long wordMask;

    private KeyBits(long least, long greatest, boolean bitmap, Block bits) {
        this.least = least;
        this.greatest = greatest;
        this.bitmap = bitmap;
        this.bits = bits;
        this.wordMask = bits.size() - Long.BYTES;
        bits.fill(0, bits.size(), (byte) 0);
    }

    /** Whether so many keys, of which about so many will be looked for, get a bitmap. */
    static boolean areExact(long keys, ValueRange range, double probes) {
        long span = range.greatest() - range.least();
        double worthwhile = Math.max((double) (keys + Long.SIZE) * BITMAP_BITS_PER_KEY, probes * BITMAP_BITS_PER_PROBE);
        return span >= 0 && span < BITMAP_MOST_BITS && (double) span < worthwhile;
    }

    /** An empty filter, or null if there is no memory to spare. */
    static @Nullable KeyBits tryCreate(long keys, ValueRange range, double probes, MemoryAccount memory) {
        boolean bitmap = areExact(keys, range, probes);
        long bitCount = bitmap ? range.greatest() - range.least() + 1 : keys * BLOOM_BITS_PER_KEY;
        Block bits = memory.tryAllocate(Long.highestOneBit(Math.max(bitCount, Long.SIZE) * 2 - 1) / Byte.SIZE);
        return bits == null ? null : new KeyBits(range.least(), range.greatest(), bitmap, bits);
    }

    /** How many bits of a bitmap are set, which is how many distinct keys there are. */
    long count() {
        long count = 0;
        for (long at = 0; at < bits.size(); at += Long.BYTES) {
            count += Long.bitCount(bits.getLong(at));
        }
        return count;
    }

    @Override
    public @Nullable Block bitmap() {
        return bitmap ? bits : null;
    }

    /** Adds keys. Several threads may do so at once. */
    void add(LongVector keys, int count) {
        long[] values = keys.values();
        long offset = 0;
        long pending = 0;
        for (int row = 0; row < count; row++) {
            if (!keys.isNull(row)) {
                // Neighbouring keys often share a word, and then share its atomic write.
                long code = bitmap ? values[row] - least : RowHasher.combine(0, values[row]);
                long word = offsetOf(code);
                if (word != offset) {
                    setBits(offset, pending);
                    offset = word;
                    pending = 0;
                }
                pending |= bitmap ? 1L << code : bloomPattern(code);
            }
        }
        setBits(offset, pending);
    }

    @Override
    public long least() {
        return least;
    }

    @Override
    public long greatest() {
        return greatest;
    }

    @Override
    public int select(long[] keys, int[] rows, int count, int[] kept) {
        return bitmap ? selectByBitmap(keys, rows, count, kept) : selectByBloom(keys, rows, count, kept);
    }

    /** A key out of bounds wraps round, and so passes only as often as any bit is set. */
    private int selectByBitmap(long[] keys, int[] rows, int count, int[] kept) {
        return bits.selectSetBits(keys, least, rows, count, kept);
    }

    private int selectByBloom(long[] keys, int[] rows, int count, int[] kept) {
        int passed = 0;
        for (int i = 0; i < count; i++) {
            long code = RowHasher.combine(0, keys[i]);
            long missing = bloomPattern(code) & ~bits.getLong(offsetOf(code));
            kept[passed] = rows[i];
            passed += (int) ((missing | -missing) >>> 63) ^ 1;
        }
        return passed;
    }

    private long offsetOf(long code) {
        return (code >>> 3) & wordMask;
    }

    private static long bloomPattern(long hash) {
        return (1L << hash) | (1L << (hash >>> 52)) | (1L << (hash >>> 58));
    }

    private void setBits(long offset, long pattern) {
        long word = bits.getLong(offset);
        while ((pattern & ~word) != 0 && !bits.compareAndSetLong(offset, word, word | pattern)) {
            word = bits.getLong(offset);
        }
    }
}
