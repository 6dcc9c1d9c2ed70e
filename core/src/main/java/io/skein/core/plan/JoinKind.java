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
    MARK;

    /** Whether it yields a row for each pair that matches. */
    public boolean yieldsPairs() {
        return this == INNER || this == LEFT || this == RIGHT || this == FULL || this == SINGLE;
    }

    /** Whether a left row without a match yields a row. */
    public boolean keepsUnmatchedLeft() {
        return this == LEFT || this == FULL || this == ANTI || this == SINGLE || this == MARK;
    }

    /** Whether a right row without a match yields a row. */
    public boolean keepsUnmatchedRight() {
        return this == RIGHT || this == FULL || this == RIGHT_ANTI;
    }

    /** Whether it needs to know of each right row if it matched. */
    public boolean tracksRight() {
        return keepsUnmatchedRight() || this == RIGHT_SEMI;
    }

    /** Whether it asks of a left row only if it has a match. */
    public boolean testsLeft() {
        return this == SEMI || this == ANTI || this == MARK;
    }
}
