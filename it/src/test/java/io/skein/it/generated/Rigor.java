package io.skein.it.generated;

/** How much of a statement's outcome SQL defines, whatever the plan. */
enum Rigor {
    /** The rows, but not whether a group is called 1.0 or 1.00, nor which rows an expression that may fail gets to see. */
    LOOSE,
    /** Every digit. What PostgreSQL can compute must not fail, but what it cannot compute may be found to be needless. */
    VALUES,
    /** Every digit, or else the SQLSTATE. */
    EXACT;

    /** Whether Skein has to fail as PostgreSQL did. Any other error may come from PostgreSQL's plan or its limits. */
    boolean demands(Answer failure) {
        return failure.breaksConstraint()
                || failure.state().equals("42P10")
                || (this == EXACT && failure.dependsOnPlan());
    }

    boolean accepts(Answer expected, Answer actual, boolean ordered) {
        if (actual.sameAs(expected, ordered) || actual.refusesFullJoin()) {
            return true;
        }
        // Which of its faults a write meets first depends on the order of its rows.
        return this == LOOSE && (actual.dependsOnPlan() || (expected.breaksConstraint() && actual.breaksConstraint()));
    }
}
