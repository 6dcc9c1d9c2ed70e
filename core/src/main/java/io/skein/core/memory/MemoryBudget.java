package io.skein.core.memory;

import io.skein.core.error.SqlError;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The memory of many accounts together, within a limit that other budgets may share. Pooled pages count too, but give way. */
public final class MemoryBudget {
    /** A budget whose neighbours have taken all plans with this part of the limit, and pages it. */
    private static final int LEAST_SHARE = 16;

    private final MemoryLimit limit;
    private final long ceiling;
    private final AtomicLong used = new AtomicLong();
    private final AtomicLong paged = new AtomicLong();
    private final PagePool pool;
    private final @Nullable TemporaryDirectory directory;
    private final BooleanSupplier reclaimer;
    private final boolean strict;
    private volatile Faults faults = Faults.NONE;

    /** A budget without files, which refuses what is beyond it. The name is that of the option which sets it, for errors. */
    public MemoryBudget(String name, long limit) {
        this(MemoryLimit.own(name, limit), limit, null, () -> false, true);
    }

    private MemoryBudget(
            MemoryLimit limit,
            long ceiling,
            @Nullable TemporaryDirectory directory,
            BooleanSupplier reclaimer,
            boolean strict) {
        this.limit = limit;
        this.ceiling = ceiling;
        this.pool = limit.pool();
        this.directory = directory;
        this.reclaimer = reclaimer;
        this.strict = strict;
    }

    /**
     * A budget that pages required blocks which are beyond the limit, and fails if it cannot. If the limit is shared, the
     * budget must be closed.
     *
     * @param reclaimer is asked before any budget of the limit is refused, and says whether it has freed some memory
     */
    public static MemoryBudget strict(MemoryLimit limit, TemporaryDirectory directory, BooleanSupplier reclaimer) {
        limit.addReclaimer(reclaimer);
        return new MemoryBudget(limit, limit.bytes(), directory, reclaimer, true);
    }

    /**
     * A budget that pages the blocks which are beyond the limit, and passes the limit if it cannot. Of a shared limit it
     * leaves half to budgets that do not page, whose writes would otherwise fail for the sake of a mere cache.
     */
    public static MemoryBudget lenient(MemoryLimit limit, TemporaryDirectory directory) {
        return new MemoryBudget(
                limit, limit.isShared() ? limit.bytes() / 2 : limit.bytes(), directory, () -> false, false);
    }

    /** A budget that counts against the limit, but leaves enforcing it to its owner. It pages what the system refuses. */
    public static MemoryBudget counting(MemoryLimit limit, TemporaryDirectory directory) {
        return new MemoryBudget(limit, Long.MAX_VALUE, directory, () -> false, false);
    }

    public MemoryAccount openAccount() {
        return new MemoryAccount(this, null, Long.MAX_VALUE);
    }

    /** The most that all budgets of the limit may use once this one has been granted a block. */
    public long limit() {
        return ceiling;
    }

    /** What the other budgets leave of the limit, and never next to nothing. */
    public long share() {
        return Math.max(limit.bytes() - (limit.used() - used.get()), limit.bytes() / LEAST_SHARE);
    }

    /** This budget's bytes that count against the limit. */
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

    /** Returns the pooled pages, and is asked for no more memory. */
    public void close() {
        limit.removeReclaimer(reclaimer);
        trim();
    }

    /**
     * The most that all may use once a statement that holds so much has been granted memory that it could do without.
     * A quarter of the limit stays for required memory, and a statement gets at most three quarters of what the others
     * leave of the rest, so there is room for the next one.
     */
    long ceilingForOptional(long held) {
        long others = limit.used() - held;
        return others + (ceiling - ceiling / 4 - others) / 4 * 3;
    }

    boolean tryCharge(long bytes, long most) {
        if (!limit.tryCharge(bytes, most)) {
            return false;
        }
        used.addAndGet(bytes);
        return true;
    }

    void refund(long bytes) {
        limit.refund(bytes);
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
        pool.shrinkTo(Math.max(0, limit.bytes() - limit.used()));
        return NativeMemory.allocate(bytes);
    }

    void give(long address, long bytes) {
        pool.give(address, bytes);
    }

    boolean reclaim() {
        return limit.reclaim();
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
        return limit.exceededBy(bytes + " more bytes");
    }
}
