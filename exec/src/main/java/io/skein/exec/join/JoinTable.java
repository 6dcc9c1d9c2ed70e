package io.skein.exec.join;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.SqlType;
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
    private @Nullable JoinIndex index;

    JoinTable(List<SqlType> types, int parties, Participant participant) {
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

    JoinIndex index() {
        return Objects.requireNonNull(index);
    }

    long rows() {
        return shares.stream().mapToLong(TableShare::rows).sum();
    }

    long rowBytes() {
        return shares.stream().mapToLong(TableShare::bytes).sum();
    }

    long bytes() {
        return rowBytes() + memory.peak();
    }

    void allocateIndex() {
        index = new JoinIndex(rows(), memory);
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
        long least =
                shares.stream().mapToLong(share -> share.least(column)).min().orElseThrow();
        long greatest =
                shares.stream().mapToLong(share -> share.greatest(column)).max().orElseThrow();
        return KeyBits.tryCreate(rows(), least, greatest, memory);
    }

    /** Participants may mark one row at once, which is harmless, since all write the same. */
    void markMatched(long reference) {
        store.page(reference).putLong(RowStore.offset(reference), 1);
    }

    boolean isMatched(long reference) {
        return store.page(reference).getLong(RowStore.offset(reference)) != 0;
    }

    void close() {
        shares.forEach(TableShare::clear);
        memory.clear();
    }
}
