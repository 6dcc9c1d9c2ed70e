package io.skein.planner.syntax;

/** An item of ORDER BY or of an index. {@code nullsFirst} has the default applied: NULL sorts as the greatest value. */
public record SortKey(Expression expression, boolean descending, boolean nullsFirst) {}
