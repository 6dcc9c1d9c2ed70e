package io.skein.planner.sql.syntax;

import io.skein.core.catalog.RowLock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A query with the clauses that apply to its whole result. Clauses written outside parentheses are merged into the
 * query inside them, and {@code TABLE t} is {@code SELECT * FROM t}.
 *
 * @param limit LIMIT or FETCH FIRST; {@code LIMIT ALL} is the literal NULL
 */
public record Query(
        @Nullable WithList with,
        Body body,
        List<OrderByItem> orderBy,
        @Nullable Expression limit,
        boolean withTies,
        @Nullable Expression offset,
        List<Locking> locking,
        int position)
        implements Plannable {

    public static Query of(Body body) {
        return new Query(null, body, List.of(), null, false, null, List.of(), body.position());
    }

    /** What produces the rows. */
    public sealed interface Body {
        int position();
    }

    /**
     * One SELECT.
     *
     * @param distinct plain DISTINCT; false under DISTINCT ON
     * @param groupByDistinct {@code GROUP BY DISTINCT}, which drops repeated grouping sets
     */
    public record Select(
            boolean distinct,
            List<Expression> distinctOn,
            List<SelectItem> items,
            List<FromItem> from,
            @Nullable Expression where,
            List<GroupByItem> groupBy,
            boolean groupByDistinct,
            @Nullable Expression having,
            List<Window.Named> windows,
            int position)
            implements Body {}

    /** The rows may differ in length; the binder checks that. */
    public record Values(List<List<Expression>> rows, int position) implements Body {}

    public record SetOperation(SetOperator operator, boolean all, Query left, Query right, int position)
            implements Body {}

    public enum SetOperator {
        UNION,
        INTERSECT,
        EXCEPT
    }

    /** {@code FOR UPDATE [OF tables]} and its kin. */
    public record Locking(RowLock strength, List<Identifier> tables, RowLock.Waiting waiting, int position) {}
}
