package io.skein.core.function;

import io.skein.core.vector.Vector;

/** Computes a scalar function for a batch. It serves one call site on one thread at a time, so it may keep state. */
@FunctionalInterface
public interface Kernel {
    /** Writes rows 0 to {@code count} of a result that has been reset. It may borrow an argument's bytes. */
    void apply(Vector[] arguments, int count, Vector result);
}
