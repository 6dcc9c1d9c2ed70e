package io.skein.core.transaction;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** What a transaction is done with. It is freed once no snapshot of that transaction is open, which any thread may close. */
final class PrivateGarbage {
    private final List<Runnable> waiting = new ArrayList<>();
    private final AtomicInteger openSnapshots = new AtomicInteger();

    /** A transaction that only reads never has garbage, so its snapshots need not take the monitor. */
    private volatile boolean used;

    void snapshotOpened() {
        openSnapshots.incrementAndGet();
    }

    void snapshotClosed() {
        // This counts first and looks second. Adding does the opposite, so at least one of the two collects.
        if (openSnapshots.decrementAndGet() == 0 && used) {
            collect();
        }
    }

    int openSnapshots() {
        return openSnapshots.get();
    }

    synchronized void add(Runnable free) {
        waiting.add(free);
        used = true;
        collect();
    }

    private synchronized void collect() {
        if (openSnapshots.get() == 0 && !waiting.isEmpty()) {
            waiting.forEach(Runnable::run);
            waiting.clear();
        }
    }
}
