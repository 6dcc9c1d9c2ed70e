package io.skein.exec.join;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.SqlType;
import io.skein.core.vector.BytesVector;
import io.skein.exec.buffer.RowStore;
import io.skein.exec.operator.Participant;
import io.skein.exec.schedule.Strand;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Right rows in memory: a share from each participant and, once all are staged, one index over them. */
final class JoinTable {
    private final RowStore store;
    private final List<TableShare> shares = new ArrayList<>();
    private final MemoryAccount memory;
    private final AtomicInteger nextPartition = new AtomicInteger();
    private final JoinKeys keys;
    private @Nullable JoinIndex index;

    JoinTable(JoinKeys keys, int parties, Participant participant) {
        List<SqlType> types = keys.types();
        this.keys = keys;
        this.store = new RowStore(types, Long.BYTES);
        this.memory = participant.workMemory();
        for (int party = 0; party < parties; party++) {
            shares.add(new TableShare(store, types.size(), participant.workMemory()));
        }
    }

    RowStore store() {
        return store;
    }

    TableShare share(int party) {
        return shares.get(party);
    }

    List<TableShare> shares() {
        return shares;
    }

    JoinIndex index() {
        return Objects.requireNonNull(index);
    }

    long rows() {
        return shares.stream().mapToLong(TableShare::rows).sum();
    }

    /** How many rows of average size make a batch. */
    int rowsPerBatch(Participant participant) {
        long rowBytes = 1 + rowBytes() / Math.max(rows(), 1);
        return (int) Math.min(participant.batchSize(), 1 + 2 * BytesVector.BATCH_BYTES / rowBytes);
    }

    long bytes() {
        return rowBytes() + memory.peak();
    }

    void allocateIndex() {
        int[] columns = keys.strictColumns();
        Spread spread = keys.isOneInteger() ? Spread.of(rows(), least(columns[0]), greatest(columns[0])) : Spread.MIXED;
        shares.forEach(TableShare::releaseReserve);
        index = new JoinIndex(rows(), spread, memory);
    }

    /** Indexes partitions until none is left to claim. All participants do so at once. */
    void fillIndex(Strand strand) {
        int partition = nextPartition.getAndIncrement();
        for (; partition < JoinIndex.PARTITIONS; partition = nextPartition.getAndIncrement()) {
            strand.checkCancelled();
            index().fill(partition, shares);
        }
    }

    void finishIndex() {
        shares.forEach(TableShare::dropStaged);
    }

    /** An empty filter for an integer key, or null if memory is short. */
    @Nullable
    KeyBits tryCreateFilter(int column) {
        return KeyBits.tryCreate(rows(), least(column), greatest(column), memory);
    }

    /** Participants may mark one row at once, which is harmless, since all write the same. */
    void markMatched(long reference) {
        // A write would take the cache line from the other participants, even if it changed nothing.
        if (!isMatched(reference)) {
            store.page(reference).putLong(RowStore.offset(reference), 1);
        }
    }

    boolean isMatched(long reference) {
        return store.page(reference).getLong(RowStore.offset(reference)) != 0;
    }

    void close() {
        shares.forEach(TableShare::clear);
        memory.clear();
    }

    private long rowBytes() {
        return shares.stream().mapToLong(TableShare::bytes).sum();
    }

    private long least(int column) {
        return shares.stream().mapToLong(share -> share.least(column)).min().orElseThrow();
    }

    private long greatest(int column) {
        return shares.stream().mapToLong(share -> share.greatest(column)).max().orElseThrow();
    }
}
