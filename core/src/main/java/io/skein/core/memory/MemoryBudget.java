package io.skein.core.memory;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A limit on the memory of many accounts together. Pooled pages count against it too, but give way. */
public final class MemoryBudget {
    private final String name;
    private final long limit;
    private final AtomicLong used = new AtomicLong();
    private final AtomicLong paged = new AtomicLong();
    private final PagePool pool = new PagePool();
    private final @Nullable TemporaryDirectory directory;
    private final BooleanSupplier reclaimer;
    private final boolean strict;
    private volatile Faults faults = Faults.NONE;

    /** A budget without files, which refuses what is beyond it. The name is that of the option which sets it, for errors. */
    public MemoryBudget(String name, long limit) {
        this(name, limit, null, () -> false, true);
    }

    private MemoryBudget(
            String name,
            long limit,
            @Nullable TemporaryDirectory directory,
            BooleanSupplier reclaimer,
            boolean strict) {
        this.name = name;
        this.limit = limit;
        this.directory = directory;
        this.reclaimer = reclaimer;
        this.strict = strict;
    }

    /**
     * A budget that pages required blocks which are beyond it, and fails if it cannot.
     *
     * @param reclaimer is asked before anything is refused, and says whether it has freed some memory
     */
    public static MemoryBudget strict(
            String name, long limit, TemporaryDirectory directory, BooleanSupplier reclaimer) {
        return new MemoryBudget(name, limit, directory, reclaimer, true);
    }

    /** A budget that pages the blocks which are beyond it, and passes its limit if it cannot. */
    public static MemoryBudget lenient(String name, long limit, TemporaryDirectory directory) {
        return new MemoryBudget(name, limit, directory, () -> false, false);
    }

    public MemoryAccount openAccount() {
        return new MemoryAccount(this, null, Long.MAX_VALUE);
    }

    public long limit() {
        return limit;
    }

    /** The bytes that count against the limit. */
    public long used() {
        return used.get();
    }

    /** Those, and the bytes of paged blocks. */
    public long held() {
        return used.get() + paged.get();
    }

    public void inject(Faults injected) {
        faults = injected;
    }

    /** Returns all pooled pages to the system. */
    public void trim() {
        pool.shrinkTo(0);
    }

    /**
     * The most that all may use once a statement that holds so much has been granted memory that it could do without.
     * A quarter of the limit stays for required memory, and a statement gets at most three quarters of what the others
     * leave of the rest, so there is room for the next one.
     */
    long ceilingForOptional(long held) {
        long others = used.get() - held;
        return others + (limit - limit / 4 - others) / 4 * 3;
    }

    boolean tryCharge(long bytes, long ceiling) {
        while (true) {
            long before = used.get();
            if (bytes > ceiling - before) {
                return false;
            }
            if (used.compareAndSet(before, before + bytes)) {
                return true;
            }
        }
    }

    void refund(long bytes) {
        used.addAndGet(-bytes);
    }

    /** Memory for bytes that have been charged. */
    long take(long bytes) {
        if (strikes(Faults.Point.ALLOCATION)) {
            throw NativeMemory.refusal(bytes, null);
        }
        long address = pool.take(bytes);
        if (address != 0) {
            return address;
        }
        pool.shrinkTo(Math.max(0, limit - used.get()));
        return NativeMemory.allocate(bytes);
    }

    void give(long address, long bytes) {
        pool.give(address, bytes);
    }

    boolean reclaim() {
        return reclaimer.getAsBoolean();
    }

    boolean canPage() {
        return directory != null;
    }

    boolean isStrict() {
        return strict;
    }

    void addPaged(long bytes) {
        paged.addAndGet(bytes);
    }

    TemporaryDirectory directory() {
        return Objects.requireNonNull(directory, "this budget has no files");
    }

    boolean strikes(Faults.Point point) {
        return faults.strike(point);
    }

    SqlError exhausted(long bytes) {
        return SqlState.OUT_OF_MEMORY.error(
                "out of memory: %d more bytes would exceed %s, which is %d kB", bytes, name, limit >> 10);
    }
}
