package io.skein.planner.syntax;

import java.util.List;

/** An item of GROUP BY. */
public sealed interface Grouping {

    /** Expressions that group together: one for {@code a}, several for {@code (a, b)}, none for {@code ()}. */
    record Keys(List<Expression> expressions) implements Grouping {}

    record Rollup(List<Keys> elements, int position) implements Grouping {}

    record Cube(List<Keys> elements, int position) implements Grouping {}

    record Sets(List<Grouping> sets, int position) implements Grouping {}
}
