package io.skein.jmh.stress;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.MemoryBudget;
import io.skein.exec.runtime.exchange.Ring;
import java.lang.ref.Cleaner;

/** A ring with room for four frames of one long, which notes wake-ups. Its memory is freed when it is collected. */
final class SmallRing {
    static final int FRAMES = 4;

    private static final Cleaner CLEANER = Cleaner.create();
    private static final MemoryBudget BUDGET = new MemoryBudget("memory_limit", Long.MAX_VALUE);

    final Ring ring;
    volatile boolean producerWoken;
    volatile boolean consumerWoken;

    SmallRing() {
        MemoryAccount memory = BUDGET.openAccount();
        ring = new Ring(
                memory,
                FRAMES * 2L * Long.BYTES,
                Ring.PUBLICATION_BYTES,
                () -> producerWoken = true,
                () -> consumerWoken = true);
        CLEANER.register(this, memory::clear);
    }

    /** Whether there was room. */
    boolean write(long value) {
        int offset = ring.producer().claim(Long.BYTES);
        if (offset != Ring.WAIT) {
            ring.frames().putLong(offset, value);
            ring.producer().advance();
        }
        return offset != Ring.WAIT;
    }

    /** The next value, {@link Ring#WAIT} or {@link Ring#ENDED}. */
    long read() {
        int offset = ring.consumer().poll();
        if (offset < 0) {
            return offset;
        }
        long value = ring.frames().getLong(offset);
        ring.consumer().advance();
        return value;
    }
}
