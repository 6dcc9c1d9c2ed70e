package io.skein.planner.sql.parse;

import io.skein.core.catalog.RowLock;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Expression.Literal;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.OrderByItem;
import io.skein.planner.sql.syntax.Query;
import io.skein.planner.sql.syntax.WithList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** WITH, ORDER BY, LIMIT, OFFSET and FOR UPDATE around a query, merged with those inside its parentheses. */
final class ResultClauses {
    private final Query inner;
    private final List<Query.Locking> locking;
    private @Nullable WithList with;
    private List<OrderByItem> orderBy;
    private @Nullable Expression limit;
    private boolean withTies;
    private @Nullable Expression offset;

    ResultClauses(Query inner) {
        this.inner = inner;
        this.locking = new ArrayList<>(inner.locking());
        this.with = inner.with();
        this.orderBy = inner.orderBy();
        this.limit = inner.limit();
        this.withTies = inner.withTies();
        this.offset = inner.offset();
    }

    void read(Tokens in, @Nullable WithList outerWith) {
        if (outerWith != null) {
            requireFirst(with == null, "WITH", inner.position());
            with = outerWith;
        }
        if (in.at("order")) {
            requireFirst(orderBy.isEmpty(), "ORDER BY", in.position());
            orderBy = QueryGrammar.orderBy(in);
        }
        while (true) {
            if (in.at("limit") || in.at("fetch")) {
                requireFirst(limit == null, "LIMIT", in.position());
                limit = in.next().is("limit") ? limitCount(in) : fetchCount(in);
            } else if (in.at("offset")) {
                requireFirst(offset == null, "OFFSET", in.next().start());
                offset = ExpressionGrammar.expression(in);
                in.acceptEither("row", "rows");
            } else if (in.at("for")) {
                readLocking(in);
            } else {
                return;
            }
        }
    }

    Query toQuery() {
        return new Query(with, inner.body(), orderBy, limit, withTies, offset, List.copyOf(locking), inner.position());
    }

    private static Expression limitCount(Tokens in) {
        return in.at("all")
                ? new Literal(Literal.Kind.NULL, "null", in.next().start())
                : ExpressionGrammar.expression(in);
    }

    private Expression fetchCount(Tokens in) {
        if (!in.accept("first")) {
            in.expect("next");
        }
        int position = in.position();
        Expression count = in.at("row") || in.at("rows")
                ? new Literal(Literal.Kind.INTEGER, "1", position)
                : ExpressionGrammar.expression(in);
        if (!in.accept("row")) {
            in.expect("rows");
        }
        withTies = in.accept("with", "ties");
        if (!withTies) {
            in.expect("only");
        } else if (orderBy.isEmpty()) {
            throw SqlState.SYNTAX_ERROR
                    .error("WITH TIES cannot be specified without ORDER BY clause")
                    .at(position);
        }
        return count;
    }

    private void readLocking(Tokens in) {
        int position = in.next().start();
        if (in.accept("read", "only")) {
            return;
        }
        RowLock strength = in.expectOneOf(RowLock.values());
        List<Identifier> tables = in.accept("of") ? in.list(Tokens::identifier) : List.of();
        RowLock.Waiting waiting =
                in.at("nowait") || in.at("skip") ? in.expectOneOf(RowLock.Waiting.values()) : RowLock.Waiting.WAIT;
        locking.add(new Query.Locking(strength, tables, waiting, position));
    }

    private static void requireFirst(boolean first, String clause, int position) {
        if (!first) {
            throw SqlState.SYNTAX_ERROR
                    .error("multiple %s clauses not allowed", clause)
                    .at(position);
        }
    }
}
