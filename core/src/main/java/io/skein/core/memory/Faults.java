package io.skein.core.memory;

/** Lets a test make the system refuse memory or a temporary file at a point of its choice. */
public interface Faults {
    Faults NONE = point -> false;

    /** What is about to be done. */
    enum Point {
        /** Memory that the caller can do without. */
        TRY,
        ALLOCATION,
        /** Creating, writing or reading a temporary file. */
        FILE
    }

    /** Whether it is to fail. Any thread may ask. */
    boolean strike(Point point);
}
