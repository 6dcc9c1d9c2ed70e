package io.skein.exec.runtime.buffer;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.SqlType;
import io.skein.core.type.compare.RowHasher;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Selection;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Rows that did not fit in memory, dealt to spools by the hash of their keys. Each spool keeps the order of its rows. */
public final class PartitionFiles {
    /** With more, a batch would fall into pieces too small to copy well. Deeper levels make up for it. */
    public static final int COUNT = 32;

    private final RowHasher hasher;
    private final List<BatchSpool> files;
    private final Selection order = new Selection();
    private final Batch clustered;
    private final int[] ends = new int[COUNT];

    /** @param memory holds the spools for as long as it grants their pages */
    public PartitionFiles(List<SqlType> types, RowHasher hasher, MemoryAccount memory) {
        this.hasher = hasher;
        this.files = Stream.generate(() -> new BatchSpool(types, memory))
                .limit(COUNT)
                .toList();
        this.clustered = Batch.of(types);
    }

    /** A counting sort brings the rows of each partition together. */
    public void add(Batch batch) {
        long[] hashes = hasher.hash(batch);
        int[] rows = order.withRoom(batch.size());
        Arrays.fill(ends, 0);
        for (int row = 0; row < batch.size(); row++) {
            ends[(int) hashes[row] & (COUNT - 1)]++;
        }
        for (int partition = 0, start = 0; partition < COUNT; partition++) {
            int count = ends[partition];
            ends[partition] = start;
            start += count;
        }
        for (int row = 0; row < batch.size(); row++) {
            rows[ends[(int) hashes[row] & (COUNT - 1)]++] = row;
        }
        clustered.gather(batch, rows, batch.size());
        for (int partition = 0, start = 0; partition < COUNT; start = ends[partition++]) {
            files.get(partition).append(clustered, start, ends[partition] - start);
        }
    }

    /** By partition. */
    public List<BatchSpool> files() {
        return files;
    }

    public long diskBytes() {
        return files.stream().mapToLong(BatchSpool::diskBytes).sum();
    }

    public void close() {
        files.forEach(BatchSpool::close);
    }
}
