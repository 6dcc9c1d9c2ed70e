package io.skein.jmh.ring;

import java.util.concurrent.ThreadLocalRandom;

/** What an end of a benchmark does when it cannot go on. */
final class Waiting {
    private static final int SPINS_PER_YIELD = 256;

    private Waiting() {}

    /** Spins, and now and then yields: if both ends share a core, pure spinning would measure the time slice. */
    @SuppressWarnings("ThreadPriorityCheck")
    static void pause() {
        if (ThreadLocalRandom.current().nextInt(SPINS_PER_YIELD) == 0) {
            Thread.yield();
        } else {
            Thread.onSpinWait();
        }
    }
}
