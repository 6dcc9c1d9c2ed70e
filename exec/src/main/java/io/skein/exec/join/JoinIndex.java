package io.skein.exec.join;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import java.util.List;

/**
 * Finds rows by hash. Entries, each a hash and a row's reference, lie densely in the order of their buckets, so equal
 * keys are read in one sweep. A word of the directory holds where its bucket ends and a 16-bit Bloom filter of it, so
 * most misses touch no entry.
 *
 * <p>Buckets go by a hash's top bits. A radix partition is therefore one stretch of the directory and one of the
 * entries, which one thread fills within its cache and with no atomic write.
 */
final class JoinIndex {
    static final int ENTRY_BYTES = 2 * Long.BYTES;

    private static final int PARTITION_BITS = 8;
    static final int PARTITIONS = 1 << PARTITION_BITS;

    private static final int TAG_BITS = 16;
    private static final long ONE_ENTRY = 1L << TAG_BITS;

    private final Block directory;
    private final Block entries;
    private final Spread spread;
    private final int bucketBits;

    JoinIndex(long size, Spread spread, MemoryAccount memory) {
        this.spread = spread;
        this.bucketBits = Long.SIZE - Long.numberOfLeadingZeros(Math.max(size, PARTITIONS) - 1);
        this.directory = memory.allocate((long) Long.BYTES << bucketBits);
        this.entries = memory.allocate(blockSize(size * ENTRY_BYTES));
    }

    /** A power of two, which comes from the pool, unless that would waste much. */
    static long blockSize(long bytes) {
        long pooled = Long.highestOneBit(2 * Math.max(bytes, 1) - 1);
        return pooled - bytes <= Math.min(bytes, 16 << 20) ? pooled : bytes;
    }

    static int partition(long hash) {
        return (int) (hash >>> (Long.SIZE - PARTITION_BITS));
    }

    static void putEntry(Block block, long entry, long hash, long reference) {
        block.putLong(entry * ENTRY_BYTES, hash);
        block.putLong(entry * ENTRY_BYTES + Long.BYTES, reference);
    }

    Spread spread() {
        return spread;
    }

    long buckets() {
        return 1L << bucketBits;
    }

    long hashAt(long entry) {
        return entries.getLong(entry * ENTRY_BYTES);
    }

    long referenceAt(long entry) {
        return entries.getLong(entry * ENTRY_BYTES + Long.BYTES);
    }

    /** Keeps the rows whose bucket may hold their hash, with that bucket's range of entries. Returns how many. */
    int findBuckets(long[] hashes, int[] rows, int count, long[] starts, long[] ends) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            long hash = hashes[row];
            long at = wordOf(hash);
            long word = directory.getLong(at);
            long missing = tag(hash) & ~word;
            rows[kept] = row;
            starts[kept] = at == 0 ? 0 : directory.getLong(at - Long.BYTES) >>> TAG_BITS;
            ends[kept] = word >>> TAG_BITS;
            kept += (int) ((missing - 1) >>> 63);
        }
        return kept;
    }

    /** Indexes one partition of all shares, by a counting sort. */
    void fill(int partition, List<TableShare> shares) {
        long bytes = directory.size() / PARTITIONS;
        long from = partition * bytes;
        directory.fill(from, bytes, (byte) 0);
        long next = 0;
        for (TableShare share : shares) {
            count(share.staged(), share.partitionStart(partition), share.partitionStart(partition + 1));
            next += share.partitionStart(partition);
        }
        for (long at = from; at < from + bytes; at += Long.BYTES) {
            long word = directory.getLong(at);
            directory.putLong(at, next << TAG_BITS | (word & (ONE_ENTRY - 1)));
            next += word >>> TAG_BITS;
        }
        for (TableShare share : shares) {
            place(share.staged(), share.partitionStart(partition), share.partitionStart(partition + 1));
        }
    }

    private void count(Block staged, long from, long to) {
        for (long entry = from; entry < to; entry++) {
            long hash = staged.getLong(entry * ENTRY_BYTES);
            long at = wordOf(hash);
            directory.putLong(at, (directory.getLong(at) + ONE_ENTRY) | tag(hash));
        }
    }

    /** Each word moves on from its bucket's start, and so comes to rest at its end. */
    private void place(Block staged, long from, long to) {
        for (long entry = from; entry < to; entry++) {
            long hash = staged.getLong(entry * ENTRY_BYTES);
            long at = wordOf(hash);
            long word = directory.getLong(at);
            directory.putLong(at, word + ONE_ENTRY);
            putEntry(entries, word >>> TAG_BITS, hash, staged.getLong(entry * ENTRY_BYTES + Long.BYTES));
        }
    }

    private long wordOf(long hash) {
        return (hash >>> (Long.SIZE - bucketBits)) * Long.BYTES;
    }

    private static long tag(long hash) {
        return (1L << (hash & 15)) | (1L << ((hash >>> 4) & 15));
    }
}
