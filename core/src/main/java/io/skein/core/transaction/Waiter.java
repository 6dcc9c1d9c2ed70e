package io.skein.core.transaction;

/** Whoever runs a transaction, as its waits for other transactions need to know them. */
@FunctionalInterface
public interface Waiter {
    /** What {@link #session} gives for the database's own work. */
    int NO_SESSION = 0;

    /** Polled during a wait, which it ends by throwing. */
    void checkCancelled();

    /** How long the wait for one lock, row or key may last, or 0 for no limit. */
    default long lockTimeoutMillis() {
        return 0;
    }

    /** The number by which those who wait for the transaction are told who is in their way. */
    default int session() {
        return NO_SESSION;
    }
}
