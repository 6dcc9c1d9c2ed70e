package io.skein.planner.bind;

import io.skein.core.error.SqlState;

/** The part of a statement that an expression stands in, which decides what it may hold. */
enum Clause {
    SELECT("SELECT", true, true, true),
    HAVING("HAVING", true, false, false),
    WINDOW("window definitions", true, false, true),
    WINDOW_ARGUMENT("the arguments of a window function", true, false, false),
    RESULT_ORDER("ORDER BY of VALUES or a set operation", false, false, false),
    GROUP_BY("GROUP BY", false, false, true),
    WHERE("WHERE", false, false, false),
    JOIN("JOIN conditions", false, false, false),
    FROM("FROM", false, false, false),
    FILTER("FILTER", false, false, false),
    FRAME("a window's frame", false, false, false),
    LIMIT("LIMIT or OFFSET", false, false, false),
    VALUES("VALUES", false, false, false),
    SINGLE_ROW_VALUES("VALUES", false, false, true),
    UPDATE("UPDATE", false, false, false),
    RETURNING("RETURNING", false, false, false),
    DEFAULT("DEFAULT expressions", false, false, false),
    MERGE("the conditions of MERGE", false, false, false),
    CHECK("check constraints, generated columns or indexes", false, false, false);

    private final String description;
    private final boolean aggregates;
    private final boolean windows;
    private final boolean sets;

    Clause(String description, boolean aggregates, boolean windows, boolean sets) {
        this.description = description;
        this.aggregates = aggregates;
        this.windows = windows;
        this.sets = sets;
    }

    void requireAggregates() {
        require(aggregates, SqlState.GROUPING_ERROR, "aggregate functions");
    }

    void requireWindows() {
        require(windows, SqlState.WINDOWING_ERROR, "window functions");
    }

    void requireSets() {
        require(sets, SqlState.FEATURE_NOT_SUPPORTED, "set-returning functions");
    }

    void requireSubqueries() {
        require(this != DEFAULT && this != CHECK, SqlState.FEATURE_NOT_SUPPORTED, "subqueries");
    }

    void requireColumns() {
        require(this != DEFAULT, SqlState.FEATURE_NOT_SUPPORTED, "column references");
    }

    private void require(boolean allowed, SqlState state, String things) {
        if (!allowed) {
            throw state.error("%s are not allowed in %s", things, description);
        }
    }
}
