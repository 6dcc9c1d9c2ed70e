package io.skein.core.transaction;

import java.util.ArrayList;
import java.util.List;

/** What a transaction is done with. It is freed once no snapshot of that transaction is open, which any thread may close. */
final class PrivateGarbage {
    private final List<Runnable> waiting = new ArrayList<>();
    private int openSnapshots;

    synchronized void snapshotOpened() {
        openSnapshots++;
    }

    synchronized void snapshotClosed() {
        openSnapshots--;
        collect();
    }

    synchronized int openSnapshots() {
        return openSnapshots;
    }

    synchronized void add(Runnable free) {
        waiting.add(free);
        collect();
    }

    private void collect() {
        if (openSnapshots == 0 && !waiting.isEmpty()) {
            waiting.forEach(Runnable::run);
            waiting.clear();
        }
    }
}
