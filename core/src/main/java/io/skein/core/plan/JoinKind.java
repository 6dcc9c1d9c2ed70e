package io.skein.core.plan;

/** Which rows a join yields. Unless said otherwise they have the left columns and then the right ones. */
public enum JoinKind {
    INNER,
    LEFT,
    RIGHT,
    FULL,
    /** The left rows that match, with the left columns only. */
    SEMI,
    /** The left rows that do not match, with the left columns only. */
    ANTI,
    /** The right rows that match, with the right columns only. */
    RIGHT_SEMI,
    /** The right rows that do not match, with the right columns only. */
    RIGHT_ANTI,
    /** As {@link #LEFT}, but a second match is the error of a scalar subquery with two rows. */
    SINGLE,
    /** Each left row, and a boolean: the three-valued OR of the join's test over its matches. */
    MARK
}
