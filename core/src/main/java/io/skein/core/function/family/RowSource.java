package io.skein.core.function.family;

import io.skein.core.vector.Vector;

/** The rows that a table function makes of one row of arguments. */
@FunctionalInterface
public interface RowSource {
    /** Writes the next row at this place in the results, or returns false if there is none. */
    boolean next(Vector[] results, int at);
}
