package io.skein.exec.operator.join;

import io.skein.core.type.compare.RowHasher;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Selection;
import io.skein.exec.runtime.buffer.BatchSpool;
import java.util.List;
import java.util.stream.Stream;

/** One participant's rows of one input, dealt to files by the hash of their keys. */
final class PartitionFiles {
    static final int COUNT = 32;

    private final RowHasher hasher;
    private final List<BatchSpool> files;
    private final Selection selection = new Selection();
    private final Batch part;

    PartitionFiles(JoinSetup setup, JoinKeys keys, int depth) {
        this.hasher = keys.partitioner(depth);
        this.files =
                Stream.generate(() -> setup.newFile(keys.types())).limit(COUNT).toList();
        this.part = Batch.of(keys.types());
    }

    void add(Batch batch) {
        long[] hashes = hasher.hash(batch);
        int[] rows = selection.withRoom(batch.size());
        for (int partition = 0; partition < COUNT; partition++) {
            int count = 0;
            for (int row = 0; row < batch.size(); row++) {
                rows[count] = row;
                count += (hashes[row] & (COUNT - 1)) == partition ? 1 : 0;
            }
            if (count > 0) {
                files.get(partition).append(part.gather(batch, rows, count));
            }
        }
    }

    BatchSpool file(int partition) {
        return files.get(partition);
    }

    long diskBytes() {
        return files.stream().mapToLong(BatchSpool::diskBytes).sum();
    }

    void close() {
        files.forEach(BatchSpool::close);
    }
}
