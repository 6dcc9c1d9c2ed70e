package io.skein.core.catalog;

/** When a constraint is tested, and whether {@code SET CONSTRAINTS} can change that. */
public enum Deferral {
    NOT_DEFERRABLE,
    /** At the end of each statement. */
    INITIALLY_IMMEDIATE,
    /** At the commit. */
    INITIALLY_DEFERRED;

    public boolean isDeferrable() {
        return this != NOT_DEFERRABLE;
    }
}
