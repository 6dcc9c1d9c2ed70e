package io.skein.core.catalog;

/** How strongly a transaction holds a row, the weakest first. */
public enum RowLock {
    /** What a row that refers to it takes. */
    KEY_SHARE,
    SHARE,
    /** What an update takes that changes no unique key. */
    NO_KEY_UPDATE,
    /** What a delete and any other update take. */
    UPDATE;

    /** What a statement does about a row that another transaction holds. */
    public enum Waiting {
        WAIT,
        SKIP_LOCKED,
        NOWAIT
    }

    /** The strongest conflicts with all, and each weaker one with one fewer. */
    public boolean conflictsWith(RowLock other) {
        return ordinal() + other.ordinal() >= UPDATE.ordinal();
    }
}
