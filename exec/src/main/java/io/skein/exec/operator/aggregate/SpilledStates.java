package io.skein.exec.operator.aggregate;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.SqlType;
import io.skein.core.type.compare.RowHasher;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Participant;
import io.skein.exec.runtime.buffer.BatchSpool;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Deals partial states to spools by the hash of their keys. */
final class SpilledStates implements AutoCloseable {
    private static final long SEED = 0x7370696c6cL;

    /** With more, a batch would fall into pieces too small to copy well. Deeper levels make up for it. */
    private static final int COUNT = 32;

    private final Grouping states;
    private final int depth;
    private final Participant participant;
    private final List<BatchSpool> spools = new ArrayList<>();
    private final RowHasher hasher;
    private final Batch clustered;
    private final int[] rows = new int[Batch.MAX_ROWS];
    private final int[] ends = new int[COUNT];

    /** For states that have been dealt so many times before. */
    SpilledStates(Grouping states, int depth, Participant participant, MemoryAccount memory) {
        this.states = states;
        this.depth = depth;
        this.participant = participant;
        List<SqlType> types = states.inputTypes();

        for (int partition = 0; partition < COUNT; partition++) {
            spools.add(new BatchSpool(types, memory));
        }
        hasher = new RowHasher(types, states.keys(), SEED + depth, HashedGroups.collides(participant));
        clustered = Batch.of(types);
    }

    void add(Batch batch) {
        long[] hashes = hasher.hash(batch);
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
            spools.get(partition).append(clustered, start, ends[partition] - start);
        }
    }

    long diskBytes() {
        return spools.stream().mapToLong(BatchSpool::diskBytes).sum();
    }

    /** Hands over the partitions that have rows. One that got more than half of them is not worth dealing again. */
    List<Partition> take() {
        long total = spools.stream().mapToLong(BatchSpool::rows).sum();
        List<Partition> filled = spools.stream()
                .filter(spool -> spool.rows() > 0)
                .map(spool -> new Partition(spool, states, depth + 1, spool.rows() <= total / 2, participant))
                .toList();
        spools.clear();
        return filled;
    }

    @Override
    public void close() {
        spools.forEach(BatchSpool::close);
    }
}
