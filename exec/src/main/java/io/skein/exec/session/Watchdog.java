package io.skein.exec.session;

import io.skein.core.transaction.Chore;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One thread for all sessions of the JVM. It ends those that have timed out or that the application has dropped, and
 * finishes what an {@link Error} has left undone. It runs while there are sessions, since no thread can start on a full heap.
 */
public final class Watchdog {
    /** Neither the collector nor an overflowing thread can send a signal, so the sessions are looked at this often. */
    private static final long ROUND_MILLIS = 250;

    private static final Set<SessionGate> SESSIONS = ConcurrentHashMap.newKeySet();

    private static volatile @Nullable Chore rounds;

    private Watchdog() {}

    static synchronized void watch(SessionGate session) {
        if (rounds == null) {
            rounds = new Chore("skein-watchdog", Watchdog::makeRound);
        }
        lookWithin(ROUND_MILLIS);
        SESSIONS.add(session);
    }

    static void forget(SessionGate session) {
        SESSIONS.remove(session);
    }

    /** Has the sessions looked at after so long at the latest. */
    static void lookWithin(long millis) {
        Chore chore = rounds;
        if (chore != null) {
            chore.request(TimeUnit.MILLISECONDS.toNanos(Math.min(millis, ROUND_MILLIS)));
        }
    }

    /** Ends the thread now if there is no session, where it would otherwise idle for some seconds. */
    public static void endIfUnneeded() {
        Chore ending;
        synchronized (Watchdog.class) {
            ending = SESSIONS.isEmpty() ? rounds : null;
            rounds = ending == null ? rounds : null;
        }
        if (ending != null) {
            ending.close();
        }
    }

    private static void makeRound() {
        // Under the monitor, so that a session which is just being added either is seen or asks for the next round
        // itself.
        synchronized (Watchdog.class) {
            if (!SESSIONS.isEmpty()) {
                lookWithin(ROUND_MILLIS);
            }
        }
        SESSIONS.forEach(SessionGate::attend);
    }
}
