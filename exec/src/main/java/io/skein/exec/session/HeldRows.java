package io.skein.exec.session;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.exec.runtime.buffer.BatchCodec;
import io.skein.exec.runtime.buffer.BatchSpool;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a statement that has run to its end. They count against the memory limit and spill beyond it, except for a
 * few first ones: those stay on the heap, so that a small statement allocates nothing. It serves run after run.
 */
final class HeldRows implements Supplier<Batch> {
    private static final int FEW_ROWS = 64;
    private static final long FEW_BYTES = 16 << 10;

    private final List<SqlType> types;
    private final Supplier<MemoryAccount> accounts;
    private final Batch few;
    private boolean fewAreUnread;
    private @Nullable MemoryAccount memory;
    private @Nullable BatchSpool spool;
    private BatchSpool.@Nullable Reader reader;

    HeldRows(List<SqlType> types, Supplier<MemoryAccount> accounts) {
        this.types = types;
        this.accounts = accounts;
        this.few = Batch.of(types);
    }

    boolean suits(List<SqlType> others) {
        return types.equals(others);
    }

    /** Copies all the rows of a source. */
    void fill(Supplier<Batch> source) {
        Batch batch = source.get();
        if (batch.hasRows() && isSmall(batch)) {
            few.reset(batch.size());
            few.append(batch, 0, batch.size());
            fewAreUnread = true;
            batch = source.get();
        }
        if (batch.hasRows()) {
            memory = accounts.get();
            BatchSpool many = new BatchSpool(types, memory);
            spool = many;
            for (; batch.hasRows(); batch = source.get()) {
                many.append(batch);
            }
            reader = many.reader();
        }
    }

    private static boolean isSmall(Batch batch) {
        return batch.size() <= FEW_ROWS && BatchCodec.SELF_CONTAINED.size(batch, 0, batch.size()) <= FEW_BYTES;
    }

    /** The next rows, valid until the next call, or {@link Batch#END}. */
    @Override
    public Batch get() {
        if (fewAreUnread) {
            fewAreUnread = false;
            return few;
        }
        return reader == null ? Batch.END : reader.next();
    }

    /** What the rows are charged to, unless they are few. Any thread may ask. */
    @Nullable
    MemoryAccount memory() {
        return memory;
    }

    void clear() {
        fewAreUnread = false;
        reader = null;
        memory = null;
        if (spool != null) {
            spool.close();
            spool = null;
        }
    }
}
