package io.skein.core.function;

import java.util.List;

/** The sessions of a database, by the numbers that {@code pg_backend_pid} gives, as a function in one of them reaches them. */
public interface Backends {
    /** Begins to end a session, and returns whether there is one with that number. */
    boolean terminate(int session);

    /** Whether a session has yet to let go of what it holds. */
    boolean exists(int session);

    /** Those that a session is waiting for. */
    List<Integer> blockersOf(int session);

    /** Shows the others whether the calling session is in {@code pg_sleep}. */
    void setSleeping(boolean asleep);
}
