package io.skein.exec.operator;

/** Stands in a slot for a value that is computed when it is first read. */
@FunctionalInterface
public interface DeferredValue {
    /** Replaces this in its slot by the datum, or by the error that its use is to raise. */
    void compute();
}
