package io.skein.core.memory;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.util.concurrent.atomic.AtomicLong;

/** A limit on the memory of many accounts together. Pooled pages count against it too, but give way. */
public final class MemoryBudget {
    private final String name;
    private final long limit;
    private final AtomicLong used = new AtomicLong();
    private final PagePool pool = new PagePool();

    /** The name is that of the option which sets the limit, for errors. */
    public MemoryBudget(String name, long limit) {
        this.name = name;
        this.limit = limit;
    }

    public MemoryAccount openAccount() {
        return new MemoryAccount(this, null, Long.MAX_VALUE);
    }

    public long limit() {
        return limit;
    }

    public long used() {
        return used.get();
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
        long address = pool.take(bytes);
        if (address != 0) {
            return address;
        }
        pool.shrinkTo(limit - used.get());
        return NativeMemory.allocate(bytes);
    }

    void give(long address, long bytes) {
        pool.give(address, bytes);
    }

    SqlError exhausted(long bytes) {
        return SqlState.OUT_OF_MEMORY.error(
                "out of memory: %d more bytes would exceed %s, which is %d kB", bytes, name, limit >> 10);
    }
}
