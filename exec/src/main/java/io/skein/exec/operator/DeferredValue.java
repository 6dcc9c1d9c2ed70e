package io.skein.exec.operator;

/**
 * Stands in a slot for a value that is computed when it is first read. Each read of a parameter tests for this type, which
 * is far slower for an interface than for a class.
 *
 * @param computation replaces this in its slot by the datum, or by the error that its use is to raise
 */
public record DeferredValue(Runnable computation) {}
