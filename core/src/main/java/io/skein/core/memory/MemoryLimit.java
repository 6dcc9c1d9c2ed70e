package io.skein.core.memory;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** A number of bytes that one budget may take, or that the budgets of several databases may take together. */
public final class MemoryLimit {
    private final String option;
    private final long bytes;
    private final boolean shared;
    private final AtomicLong used = new AtomicLong();
    private final PagePool pool = new PagePool();
    private final Set<BooleanSupplier> reclaimers = ConcurrentHashMap.newKeySet();

    private MemoryLimit(String option, long bytes, boolean shared) {
        this.option = option;
        this.bytes = bytes;
        this.shared = shared;
    }

    /** A limit for one database. The option is the one that sets it, which errors name. */
    public static MemoryLimit own(String option, long bytes) {
        return new MemoryLimit(option, bytes, false);
    }

    /** A limit for all databases that do not set the option. */
    public static MemoryLimit shared(String option, long bytes) {
        return new MemoryLimit(option, bytes, true);
    }

    public long bytes() {
        return bytes;
    }

    public boolean isShared() {
        return shared;
    }

    /** What all its budgets have taken. */
    public long used() {
        return used.get();
    }

    /** The error for something that does not fit, such as "the data". */
    public SqlError exceededBy(String what) {
        return SqlState.OUT_OF_MEMORY.error(
                "out of memory: %s would exceed %s, which is %d kB%s",
                what, option, bytes >> 10, shared ? " for all databases of this JVM that do not set their own" : "");
    }

    boolean tryCharge(long wanted, long ceiling) {
        while (true) {
            long before = used.get();
            if (wanted > ceiling - before) {
                return false;
            }
            if (used.compareAndSet(before, before + wanted)) {
                return true;
            }
        }
    }

    void refund(long freed) {
        used.addAndGet(-freed);
    }

    PagePool pool() {
        return pool;
    }

    void addReclaimer(BooleanSupplier reclaimer) {
        reclaimers.add(reclaimer);
    }

    void removeReclaimer(BooleanSupplier reclaimer) {
        reclaimers.remove(reclaimer);
    }

    /** Asks its budgets for memory that they can do without, and returns whether one has freed any. */
    boolean reclaim() {
        return reclaimers.stream().anyMatch(BooleanSupplier::getAsBoolean);
    }
}
