package io.skein.exec.operator;

/** What the copies of one operator have in common, such as a scan's position or a join's table. */
public interface SharedState {
    /** Frees it. Called once, when no participant uses it any more. */
    default void close() {}
}
