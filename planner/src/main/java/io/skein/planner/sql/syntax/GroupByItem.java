package io.skein.planner.sql.syntax;

import java.util.List;

/** An item of GROUP BY. */
public sealed interface GroupByItem {

    /** Expressions that group together: one for {@code a}, several for {@code (a, b)}, none for {@code ()}. */
    record Keys(List<Expression> expressions) implements GroupByItem {}

    record Rollup(List<Keys> elements) implements GroupByItem {}

    record Cube(List<Keys> elements, int position) implements GroupByItem {}

    record Sets(List<GroupByItem> sets) implements GroupByItem {}
}
