package io.skein.planner.sql.parse;

import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.OrderByItem;
import io.skein.planner.sql.syntax.Plannable;
import io.skein.planner.sql.syntax.Query;
import io.skein.planner.sql.syntax.Query.SetOperator;
import io.skein.planner.sql.syntax.WithList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Queries: WITH, set operations, VALUES, and the clauses that apply to a whole result. */
final class QueryGrammar {
    /** What may follow a parenthesized query inside another query's parentheses. */
    private static final Set<String> CONTINUATIONS =
            Keywords.words(") union intersect except order limit offset fetch for");

    private QueryGrammar() {}

    /** Tells {@code ((SELECT 1) UNION …)} from {@code ((SELECT 1) + 1)} and from {@code ((SELECT 1) t JOIN …)}. */
    static boolean atParenthesizedQuery(Tokens in) {
        Boolean known = in.knownOpening();
        if (known != null) {
            return known;
        }
        int ahead = 0;
        while (in.peek(ahead).is("(")) {
            if (ahead > 0 && !in.peek(in.pastParentheses(ahead)).isAnyOf(CONTINUATIONS)) {
                return in.noteOpenings(ahead, false);
            }
            ahead++;
        }
        Token first = in.peek(ahead);
        return ahead > 0
                && in.noteOpenings(
                        ahead,
                        first.is("select")
                                || first.is("with")
                                || first.is("table")
                                || (first.is("values") && in.peek(ahead + 1).is("(")));
    }

    static Query subquery(Tokens in) {
        return in.parenthesized(QueryGrammar::query);
    }

    static Query query(Tokens in) {
        return query(in, with(in));
    }

    /** A query whose WITH clause, if any, has been read. */
    static Query query(Tokens in, @Nullable WithList with) {
        int level = in.descend();
        Query query = unions(in);
        ResultClauses clauses = new ResultClauses(query);
        clauses.read(in, with);
        in.ascendTo(level);
        return clauses.toQuery();
    }

    static @Nullable WithList with(Tokens in) {
        return in.accept("with") ? new WithList(in.accept("recursive"), in.list(QueryGrammar::commonTable)) : null;
    }

    private static WithList.CommonTable commonTable(Tokens in) {
        Identifier name = in.identifier();
        List<Identifier> columns = in.optionalColumns();
        in.expect("as");
        WithList.Materialization materialization = in.at("(") || in.at("default")
                ? WithList.Materialization.DEFAULT
                : in.expectOneOf(WithList.Materialization.values());
        Plannable body = in.parenthesized(ModificationGrammar::plannable);
        return new WithList.CommonTable(name, columns, materialization, body, search(in), cycle(in));
    }

    private static WithList.@Nullable Search search(Tokens in) {
        if (!in.accept("search")) {
            return null;
        }
        boolean breadthFirst = in.accept("breadth");
        if (!breadthFirst) {
            in.expect("depth");
        }
        in.expect("first", "by");
        List<Identifier> columns = in.list(Tokens::identifier);
        in.expect("set");
        return new WithList.Search(breadthFirst, columns, in.identifier());
    }

    private static WithList.@Nullable Cycle cycle(Tokens in) {
        if (!in.accept("cycle")) {
            return null;
        }
        List<Identifier> columns = in.list(Tokens::identifier);
        in.expect("set");
        Identifier mark = in.identifier();
        Expression marked = new Expression.Literal(Expression.Literal.Kind.BOOLEAN, "true", mark.position());
        Expression unmarked = new Expression.Literal(Expression.Literal.Kind.BOOLEAN, "false", mark.position());
        if (in.accept("to")) {
            marked = ExpressionGrammar.arithmetic(in);
            in.expect("default");
            unmarked = ExpressionGrammar.arithmetic(in);
        }
        in.expect("using");
        return new WithList.Cycle(columns, mark, marked, unmarked, in.identifier());
    }

    private static Query unions(Tokens in) {
        Query left = intersections(in);
        while (in.at("union") || in.at("except")) {
            left = setOperation(in, left, QueryGrammar::intersections);
        }
        return left;
    }

    private static Query intersections(Tokens in) {
        Query left = simple(in);
        while (in.at("intersect")) {
            left = setOperation(in, left, QueryGrammar::simple);
        }
        return left;
    }

    private static Query setOperation(Tokens in, Query left, Function<Tokens, Query> operand) {
        int position = in.position();
        SetOperator operator = in.expectOneOf(SetOperator.values());
        boolean all = !in.accept("distinct") && in.accept("all");
        return Query.of(new Query.SetOperation(operator, all, left, operand.apply(in), position));
    }

    private static Query simple(Tokens in) {
        int position = in.position();
        if (in.at("(")) {
            return subquery(in);
        }
        if (in.accept("values")) {
            return Query.of(new Query.Values(in.list(QueryGrammar::valuesRow), position));
        }
        return Query.of(in.at("table") ? SelectGrammar.table(in) : SelectGrammar.select(in));
    }

    private static List<Expression> valuesRow(Tokens in) {
        return in.parenthesizedList(ExpressionGrammar::expression);
    }

    static List<OrderByItem> orderBy(Tokens in) {
        if (!in.accept("order")) {
            return List.of();
        }
        in.expect("by");
        return in.list(QueryGrammar::sortKey);
    }

    static OrderByItem sortKey(Tokens in) {
        Expression expression = ExpressionGrammar.expression(in);
        boolean descending = descending(in);
        boolean nullsFirst = in.accept("nulls", "first") || (!in.accept("nulls", "last") && descending);
        return new OrderByItem(expression, descending, nullsFirst);
    }

    private static boolean descending(Tokens in) {
        if (in.accept("asc") || in.accept("using", "<")) {
            return false;
        }
        return in.accept("desc") || in.accept("using", ">");
    }
}
