package io.skein.planner.bind;

import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.core.plan.Plan;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.key.SortKey;
import io.skein.planner.bind.bound.ProjectionBuilder;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.bind.typing.Coercions;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.FromItem;
import io.skein.planner.sql.syntax.Query;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The last steps of a query: it computes the result's columns, drops duplicates, sorts and limits. */
final class ResultOrder {
    private final Scope scope;
    private final Query query;
    private final List<Ordering> order;
    private final Set<Expr.Column> lateSets;
    private final UnaryOperator<Relational> expansion;

    ResultOrder(Scope scope, Query query, List<Ordering> order) {
        this(scope, query, order, Set.of(), UnaryOperator.identity());
    }

    private ResultOrder(
            Scope scope,
            Query query,
            List<Ordering> order,
            Set<Expr.Column> lateSets,
            UnaryOperator<Relational> expansion) {
        this.lateSets = lateSets;
        this.expansion = expansion;
        this.scope = scope;
        this.query = query;
        this.order = Ordering.distinct(order);
    }

    /** Has the rows expanded by the pending calls only once they are sorted. No key may read one of those. */
    ResultOrder expandingLast(Set<Expr.Column> pending, UnaryOperator<Relational> expand) {
        return new ResultOrder(scope, query, order, pending, expand);
    }

    BoundQuery apply(Relational input, List<Field> fields) {
        return apply(input, fields, value -> isPostponed(value, List.of()), ProjectionBuilder::build);
    }

    BoundQuery distinct(Relational input, List<Field> fields) {
        for (Ordering key : order) {
            if (!Field.values(fields).contains(key.value())) {
                throw SqlState.INVALID_COLUMN_REFERENCE
                        .error("for SELECT DISTINCT, ORDER BY expressions must appear in select list")
                        .at(position());
            }
        }
        return apply(
                input,
                fields,
                value -> false,
                rows -> new Relational.Aggregate(rows.build(), rows.columns().size(), List.of(), List.of()));
    }

    BoundQuery distinctOn(Relational input, List<Field> fields, List<Expr> keys) {
        List<Ordering> leading = order.stream()
                .takeWhile(key -> keys.contains(key.value()))
                .collect(Collectors.toCollection(ArrayList::new));
        List<Ordering> rest = order.subList(leading.size(), order.size());
        keys.forEach(key -> leading.add(new Ordering(key, false, false)));
        List<Ordering> unique = Ordering.distinct(leading);
        if (!rest.isEmpty() && unique.size() > order.size() - rest.size()) {
            throw SqlState.INVALID_COLUMN_REFERENCE
                    .error("SELECT DISTINCT ON expressions must match initial ORDER BY expressions")
                    .at(position());
        }
        return apply(input, fields, value -> isPostponed(value, keys), rows -> {
            List<SortKey> all = Stream.concat(unique.stream(), rest.stream())
                    .map(key -> key.keyIn(rows))
                    .toList();
            return new Relational.DistinctOn(rows.build(), all, unique.size());
        });
    }

    Plan.RowRange range() {
        return new Plan.RowRange(bound(query.offset(), "OFFSET"), bound(query.limit(), "LIMIT"));
    }

    private int position() {
        return query.orderBy().get(0).expression().position();
    }

    /** A volatile column, such as {@code nextval}, is computed in the result's order and only for the rows that are read. */
    @SuppressWarnings("ReferenceEquality") // Another volatile call that is written alike is not the key.
    private boolean isPostponed(Expr value, List<Expr> distinctKeys) {
        boolean isKey = Stream.concat(Ordering.values(order).stream(), distinctKeys.stream())
                .anyMatch(key -> key == value);
        // PostgreSQL does not see that a subquery is volatile, and postpones it only to spare the rows beyond a limit.
        Expr seen = query.limit() == null
                ? Subquery.replace(value, subquery -> new Expr.Constant(null, subquery.type()))
                : value;
        return !order.isEmpty()
                && !isKey
                && (Variables.isVolatile(seen) || !Collections.disjoint(lateSets, Variables.readBy(List.of(value))));
    }

    private BoundQuery apply(
            Relational input,
            List<Field> fields,
            Predicate<Expr> postponed,
            Function<ProjectionBuilder, Relational> dedupe) {
        boolean postpones = !lateSets.isEmpty() || Field.values(fields).stream().anyMatch(postponed);
        ProjectionBuilder rows = postpones
                ? ProjectionBuilder.extending(scope.variables(), input)
                : new ProjectionBuilder(scope.variables(), input);
        List<Field> result = compute(fields, postponed, rows);
        List<Ordering> keys = order.stream().map(key -> key.map(rows::add)).toList();
        List<SortKey> sortKeys = order.stream().map(key -> key.keyIn(rows)).toList();
        Relational unique = dedupe.apply(rows);
        if (!postpones) {
            return new BoundQuery(limit(unique, sortKeys), result, keys);
        }
        // OFFSET and WITH TIES look at rows that have been computed, and LIMIT counts rows that have been expanded.
        boolean limitsFirst = query.offset() == null && !query.withTies() && lateSets.isEmpty();
        Relational sorted =
                limitsFirst ? limit(unique, sortKeys) : expansion.apply(Relational.Sort.by(unique, sortKeys));
        ProjectionBuilder late = ProjectionBuilder.extending(scope.variables(), sorted);
        result = compute(result, value -> false, late);
        return new BoundQuery(limitsFirst ? late.build() : limit(late.build(), sortKeys), result, keys);
    }

    private static List<Field> compute(List<Field> fields, Predicate<Expr> postponed, ProjectionBuilder rows) {
        List<Field> computed = new ArrayList<>();
        boolean disrupted = false;
        for (Field field : fields) {
            Expr value = field.value();
            if (Coercions.isUnknown(value) || postponed.test(value)) {
                computed.add(field);
                continue;
            }
            // After set_config, a column that is written like an earlier one may have another value.
            boolean anew = disrupted && value.volatility() == Volatility.STABLE;
            computed.add(
                    new Field(field.name(), anew ? rows.addAnew(value, field.name()) : rows.add(value, field.name())));
            disrupted |= value.volatility() == Volatility.DISRUPTIVE;
        }
        return computed;
    }

    private Relational limit(Relational input, List<SortKey> keys) {
        if (query.limit() == null && query.offset() == null) {
            return keys.isEmpty() ? input : Relational.Sort.by(input, keys);
        }
        ProjectionBuilder subqueries = new ProjectionBuilder(scope.variables(), new Relational.SingleRow());
        Expr offset = subqueries.addSubqueriesOf(bound(query.offset(), "OFFSET"));
        Expr count = subqueries.addSubqueriesOf(bound(query.limit(), "LIMIT"));
        Relational limited = new Relational.Sort(input, keys, offset, count, query.withTies());
        if (subqueries.columns().isEmpty()) {
            return limited;
        }
        Relational joined =
                new Relational.Join(FromItem.JoinKind.INNER, subqueries.build(), limited, Expr.Constant.TRUE);
        return keys.isEmpty() ? joined : Relational.Sort.by(joined, keys);
    }

    private Expr bound(@Nullable Expression syntax, String construct) {
        if (syntax == null) {
            return Relational.Sort.UNBOUNDED;
        }
        Expr bound = scope.in(Clause.LIMIT).argument(syntax, BuiltinTypes.BIGINT, construct);
        if (query.withTies()
                && construct.equals("LIMIT")
                && syntax instanceof Expression.Literal literal
                && literal.kind() == Expression.Literal.Kind.NULL) {
            throw SqlState.INVALID_ROW_COUNT_IN_LIMIT_CLAUSE
                    .error("row count cannot be null in FETCH FIRST ... WITH TIES clause")
                    .at(syntax.position());
        }
        if (scope.level().owns(bound)) {
            throw SqlState.INVALID_COLUMN_REFERENCE
                    .error("argument of %s must not contain variables", construct)
                    .at(syntax.position());
        }
        return bound;
    }
}
