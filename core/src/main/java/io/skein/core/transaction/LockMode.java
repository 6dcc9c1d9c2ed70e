package io.skein.core.transaction;

/** How a relation, a name or an advisory key is locked. */
public enum LockMode {
    /** It only keeps definitions from changing. */
    KEEP,
    /** Others may write too. */
    WRITE,
    /** Nobody else may write. */
    READ,
    EXCLUSIVE;

    boolean conflictsWith(LockMode other) {
        return this == EXCLUSIVE || other == EXCLUSIVE || (this != other && this != KEEP && other != KEEP);
    }
}
