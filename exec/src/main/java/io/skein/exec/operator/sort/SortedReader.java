package io.skein.exec.operator.sort;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.key.KeyBytes;
import io.skein.core.type.key.KeyEncoder;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Merges runs and fetches their rows. It serves one thread at a time. */
public final class SortedReader implements AutoCloseable {
    private final KeyedRows keyed;
    private final KeyEncoder decoder;
    private final RunMerge merge;
    private final Batch stored;
    private final Batch restored;
    private final long[] references;
    private int merged;
    private int consumed;

    SortedReader(KeyedRows keyed, List<? extends SortedRun> runs, MemoryAccount memory, int batchSize) {
        this.keyed = keyed;
        this.decoder = new KeyEncoder(keyed.types(), keyed.keys());
        this.merge = new RunMerge(keyed, runs, memory, batchSize);
        this.stored = Batch.of(keyed.storedTypes());
        this.restored = Batch.of(keyed.types());
        this.references = new long[batchSize];
        for (int column = 1; column < stored.width(); column++) {
            restored.columns()[keyed.payload().get(column - 1)] = stored.column(column);
        }
    }

    /** The next rows as they were added, valid until the next call, or {@link Batch#END}. */
    public Batch next() {
        int count = advance();
        if (count == 0) {
            return Batch.END;
        }
        for (int column = 1; column < stored.width(); column++) {
            keyed.store().gather(column, references, count, stored.column(column));
        }
        if (decoder.reversibleKeys() > 0) {
            BytesVector keys = (BytesVector) stored.column(0);
            if (merge.hasShortKeys()) {
                KeyBytes.fromPrefixes(merge.shortKeys(), count, keys);
            } else {
                keyed.store().gather(0, references, count, keys);
            }
            decoder.decode(keys, count, restored);
        }
        return restored.withSize(count);
    }

    /** The next rows as their normalized keys followed by their payload's columns, or {@link Batch#END}. */
    public Batch nextStored() {
        int count = advance();
        return count == 0 ? Batch.END : keyed.store().gather(references, count, stored);
    }

    @Override
    public void close() {
        merge.close();
    }

    /** Merges some rows, at most so many, without fetching them. Returns how many, which is 0 at the end. */
    int skip(long limit) {
        return merge.next(references, (int) Math.min(limit, references.length));
    }

    void seek(KeyBoundary from, @Nullable KeyBoundary to) {
        merge.seek(from, to);
        merged = 0;
        consumed = 0;
    }

    /** Brings the next rows to the front of the references, and returns how many of them make a batch. */
    private int advance() {
        merged -= consumed;
        System.arraycopy(references, consumed, references, 0, merged);
        if (merge.hasShortKeys()) {
            System.arraycopy(merge.shortKeys(), consumed, merge.shortKeys(), 0, merged);
        }
        if (merged == 0) {
            merged = merge.next(references, references.length);
        }
        // Short keys without a payload are read from the entries alone, at no cache miss.
        boolean narrow = merge.hasShortKeys() && stored.width() == 1;
        consumed = narrow ? merged : keyed.store().fitting(references, merged);
        return consumed;
    }
}
