package io.skein.exec.operator;

import io.skein.core.vector.Batch;
import java.util.function.Supplier;

/** The rows of a CTE, as its scans see them. */
@FunctionalInterface
public interface CommonTableRows {
    /** A reader from the first row on. It answers as {@link Operator#next} does, and needs no closing. */
    Supplier<Batch> reader();
}
