package io.skein.exec.operator.join;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.JoinCondition;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.exec.operator.Participant;
import io.skein.exec.runtime.schedule.Strand;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;

/**
 * Finds rows by hash. Entries, each a hash and a row's position, lie densely in the order of their buckets, so equal
 * keys are read in one sweep. A word of the directory holds where its bucket ends and a 16-bit Bloom filter of it, so
 * most misses touch no entry.
 *
 * <p>Buckets go by a hash's top bits. A radix partition is therefore one stretch of the directory and one of the
 * entries, which one thread fills within its cache and with no atomic write.
 */
final class JoinHashIndex implements JoinIndex {
    private static final int ENTRY_BYTES = Long.BYTES + Integer.BYTES;

    /** Its entry twice, and up to two words of the directory. */
    static final int BYTES_PER_ROW = 2 * ENTRY_BYTES + 2 * Long.BYTES;

    private static final int PARTITION_BITS = 8;
    private static final int PARTITIONS = 1 << PARTITION_BITS;
    private static final int TAG_BITS = 16;
    private static final long ONE_ENTRY = 1L << TAG_BITS;

    private final MemoryAccount memory;
    private final Block directory;
    private final Block entries;
    private final int codeColumn;
    private final KeySpreader spread;
    private final List<JoinCondition.Key> keysToCompare;
    private final int bucketBits;

    /** The entries of one participant after another, each listed by radix partition. */
    private final Block staged;

    /** For each participant, where each partition starts among the staged entries, and then where the last one ends. */
    private final int[][] partitionStarts;

    private final AtomicInteger nextPartition = new AtomicInteger();

    /** @param codeColumn the column of the shares' batches that holds the codes of the keys */
    JoinHashIndex(
            int size,
            int parties,
            int codeColumn,
            KeySpreader spread,
            List<JoinCondition.Key> keysToCompare,
            MemoryAccount memory) {
        this.memory = memory;
        this.codeColumn = codeColumn;
        this.spread = spread;
        this.keysToCompare = keysToCompare;
        this.bucketBits = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(size, PARTITIONS) - 1);
        this.directory = memory.allocate((long) Long.BYTES << bucketBits);
        this.entries = memory.allocate(JoinTable.blockSize((long) size * ENTRY_BYTES));
        this.staged = memory.allocate(entries.size());
        this.partitionStarts = new int[parties][PARTITIONS + 1];
    }

    /** Rows keep the order of their arrival. */
    @Override
    public BiConsumer<Batch, int[]> admit(int party, TableShare share, int rowsBefore) {
        int[] starts = partitionStarts[party];
        share.forEachBatch(batch -> {
            long[] codes = codesOf(batch);
            for (int row = 0; row < batch.size(); row++) {
                starts[partitionOf(spread.hash(codes[row])) + 1]++;
            }
        });
        starts[0] = rowsBefore;
        Arrays.setAll(starts, partition -> starts[partition] + (partition == 0 ? 0 : starts[partition - 1]));
        int[] next = starts.clone();
        AtomicInteger nextPosition = new AtomicInteger(rowsBefore);
        return (batch, positions) -> {
            long[] codes = codesOf(batch);
            int first = nextPosition.getAndAdd(batch.size());
            for (int row = 0; row < batch.size(); row++) {
                long hash = spread.hash(codes[row]);
                positions[row] = first + row;
                putEntry(staged, next[partitionOf(hash)]++, hash, first + row);
            }
        };
    }

    /** Indexes partitions until none is left to claim. */
    @Override
    public void fill(Strand strand) {
        int partition = nextPartition.getAndIncrement();
        for (; partition < PARTITIONS; partition = nextPartition.getAndIncrement()) {
            strand.checkCancelled();
            sortIntoBuckets(partition);
        }
    }

    @Override
    public void finish() {
        memory.free(staged);
    }

    @Override
    public List<JoinCondition.Key> keysToCompare() {
        return keysToCompare;
    }

    @Override
    public PairFinder newFinder(JoinKeys leftKeys, Participant participant) {
        return new BucketWalk(this, leftKeys);
    }

    @Override
    public String describe() {
        return "Buckets: " + (1L << bucketBits);
    }

    KeySpreader spread() {
        return spread;
    }

    long hashAt(long entry) {
        return entries.getLong(entry * ENTRY_BYTES);
    }

    int positionAt(long entry) {
        return entries.getInt(entry * ENTRY_BYTES + Long.BYTES);
    }

    /** Keeps the rows whose bucket may hold their hash, with that bucket's range of entries. Returns how many. */
    int findBuckets(long[] hashes, int[] rows, int count, int[] starts, int[] ends) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            long hash = hashes[row];
            long at = wordOf(hash);
            long word = directory.getLong(at);
            long missing = tag(hash) & ~word;
            rows[kept] = row;
            starts[kept] = at == 0 ? 0 : (int) (directory.getLong(at - Long.BYTES) >>> TAG_BITS);
            ends[kept] = (int) (word >>> TAG_BITS);
            kept += (int) ((missing - 1) >>> 63);
        }
        return kept;
    }

    private long[] codesOf(Batch batch) {
        return ((LongVector) batch.column(codeColumn)).values();
    }

    /** A counting sort. */
    private void sortIntoBuckets(int partition) {
        long bytes = directory.size() / PARTITIONS;
        long from = partition * bytes;
        directory.fill(from, bytes, (byte) 0);
        long next = 0;
        for (int[] starts : partitionStarts) {
            count(starts[partition], starts[partition + 1]);
            next += starts[partition] - starts[0];
        }
        for (long at = from; at < from + bytes; at += Long.BYTES) {
            long word = directory.getLong(at);
            directory.putLong(at, next << TAG_BITS | (word & (ONE_ENTRY - 1)));
            next += word >>> TAG_BITS;
        }
        for (int[] starts : partitionStarts) {
            place(starts[partition], starts[partition + 1]);
        }
    }

    private void count(int from, int to) {
        for (int entry = from; entry < to; entry++) {
            long hash = staged.getLong((long) entry * ENTRY_BYTES);
            long at = wordOf(hash);
            directory.putLong(at, (directory.getLong(at) + ONE_ENTRY) | tag(hash));
        }
    }

    /** Each word moves on from its bucket's start, and so comes to rest at its end. */
    private void place(int from, int to) {
        for (int entry = from; entry < to; entry++) {
            long hash = staged.getLong((long) entry * ENTRY_BYTES);
            long at = wordOf(hash);
            long word = directory.getLong(at);
            directory.putLong(at, word + ONE_ENTRY);
            putEntry(entries, word >>> TAG_BITS, hash, staged.getInt((long) entry * ENTRY_BYTES + Long.BYTES));
        }
    }

    private long wordOf(long hash) {
        return (hash >>> (Long.SIZE - bucketBits)) * Long.BYTES;
    }

    private static int partitionOf(long hash) {
        return (int) (hash >>> (Long.SIZE - PARTITION_BITS));
    }

    private static void putEntry(Block block, long entry, long hash, int position) {
        block.putLong(entry * ENTRY_BYTES, hash);
        block.putInt(entry * ENTRY_BYTES + Long.BYTES, position);
    }

    private static long tag(long hash) {
        return (1L << (hash & 15)) | (1L << ((hash >>> 4) & 15));
    }
}
