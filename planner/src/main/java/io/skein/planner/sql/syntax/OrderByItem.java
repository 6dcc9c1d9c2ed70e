package io.skein.planner.sql.syntax;

/** An item of ORDER BY or of an index. {@code nullsFirst} has the default applied: NULL sorts as the greatest value. */
public record OrderByItem(Expression expression, boolean descending, boolean nullsFirst) {}
