package io.skein.core.host;

import io.skein.core.error.SqlState;

/** Measures a statement as it is parsed or bound, which must be within {@link DeepStack#whenRequired}. */
public final class Complexity {
    public static final int MAX_PARAMETERS = 1_000_000;

    /** A stack of 256 kB has room for this many levels and relations together. */
    private static final int SHALLOW = 40;

    private static final int MAX_DEPTH = 10_000;
    private static final int MAX_RELATIONS = 50_000;

    private int depth;
    private int relations;
    private int vectors;
    private boolean deep;

    /** Goes one level down the tree, and returns the level to {@link #ascendTo} afterwards. */
    public int descend() {
        if (depth == MAX_DEPTH) {
            throw SqlState.STATEMENT_TOO_COMPLEX.error("statement is nested more than %d levels deep", MAX_DEPTH);
        }
        checkStack();
        return depth++;
    }

    public void ascendTo(int level) {
        depth = level;
    }

    /** Counts a query or a FROM item. Even those that stand side by side may come to lie on top of each other in a plan. */
    public void addRelation() {
        if (++relations > MAX_RELATIONS) {
            throw SqlState.STATEMENT_TOO_COMPLEX.error(
                    "statement has more than %d queries and FROM items", MAX_RELATIONS);
        }
        checkStack();
    }

    /** Counts an expression whose values are held for each row of a batch. */
    public void addVector() {
        vectors++;
    }

    /** What the later stages need, if the statement has so many columns in all. */
    public Footprint footprint(int columns) {
        return new Footprint(deep, vectors + columns);
    }

    private void checkStack() {
        if (!deep && depth + relations > SHALLOW) {
            DeepStack.require();
            deep = true;
        }
    }
}
