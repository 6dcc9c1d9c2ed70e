package io.skein.exec.operator.join;

import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.runtime.buffer.BatchSpool;
import io.skein.exec.runtime.buffer.PartitionFiles;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Claims the spilled partitions of a join one by one, and joins each on its own. */
final class PartitionJoins {
    /** By now a partition is a millionth of the input, unless its keys are equal, which no depth would help. */
    private static final int DEEPEST = 4;

    private final JoinSetup setup;
    private final SharedJoin parent;
    private final HashJoinRun.Level level;
    private List<BatchSpool> files = List.of();
    private @Nullable Operator current;

    PartitionJoins(JoinSetup setup, SharedJoin parent, HashJoinRun.Level level) {
        this.setup = setup;
        this.parent = parent;
        this.level = level;
    }

    /** As {@link Operator#next}. */
    Batch next() {
        while (true) {
            Batch batch = current == null ? Batch.END : current.next();
            if (!batch.isEnd()) {
                return batch;
            }
            close();
            int partition = parent.claimPartition();
            if (partition >= PartitionFiles.COUNT) {
                return Batch.END;
            }
            current = open(partition);
        }
    }

    void close() {
        if (current != null) {
            current.close();
            current = null;
        }
        files.forEach(BatchSpool::close);
        files = List.of();
    }

    private Operator open(int partition) {
        List<BatchSpool> leftFiles = parent.leftFiles().stream()
                .map(all -> all.files().get(partition))
                .toList();
        List<BatchSpool> rightFiles = parent.rightFiles().stream()
                .map(all -> all.files().get(partition))
                .toList();
        files = Stream.concat(leftFiles.stream(), rightFiles.stream()).toList();
        FileScan left = new FileScan(leftFiles, setup.participant());
        FileScan right = new FileScan(rightFiles, setup.participant());
        boolean shrank = right.rows() <= parent.summary().rows() / 2;
        if (!shrank || level.depth() >= DEEPEST) {
            return new ChunkedJoin(setup, left, right, Objects.requireNonNull(level.whole()));
        }
        SharedJoin own = new SharedJoin(setup, 1);
        HashJoinRun run = new HashJoinRun(setup, left, right, own, 0, level);
        return Operator.of(run::next, () -> {
            run.close();
            own.close();
        });
    }
}
