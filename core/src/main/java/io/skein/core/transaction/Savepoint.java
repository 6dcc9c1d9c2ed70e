package io.skein.core.transaction;

/** A point in a transaction that it can go back to, any number of times. */
public final class Savepoint {
    final long command;
    final int locks;
    final int catalogChanges;

    Savepoint(long command, int locks, int catalogChanges) {
        this.command = command;
        this.locks = locks;
        this.catalogChanges = catalogChanges;
    }
}
