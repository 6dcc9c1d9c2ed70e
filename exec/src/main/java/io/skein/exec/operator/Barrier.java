package io.skein.exec.operator;

import io.skein.exec.runtime.schedule.Strand;
import java.util.ArrayList;
import java.util.List;

/** Where participants wait, without a thread, until all have arrived. What they wrote before is visible after. */
public final class Barrier {
    private final List<Strand> waiting = new ArrayList<>();
    private int missing;
    private volatile boolean open;

    public Barrier(int parties) {
        this.missing = parties;
    }

    /** Each participant calls this once. The last runs the action, and then wakes the others. */
    public void arrive(Strand strand, Runnable beforeOpening) {
        synchronized (this) {
            if (--missing > 0) {
                waiting.add(strand);
                return;
            }
        }
        beforeOpening.run();
        open();
    }

    public boolean isOpen() {
        return open;
    }

    /** Lets everyone through, whoever is missing. */
    public synchronized void open() {
        open = true;
        waiting.forEach(Strand::wake);
    }
}
