package io.skein.planner.bind;

import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.key.SortKey;
import io.skein.core.plan.Plan;
import io.skein.core.type.SqlType;
import io.skein.planner.bound.Projection;
import io.skein.planner.bound.Relational;
import io.skein.planner.bound.Variables;
import io.skein.planner.syntax.Expression;
import io.skein.planner.syntax.FromItem;
import io.skein.planner.syntax.Query;
import io.skein.planner.typing.Coercions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The last steps of a query: it computes the result's columns, drops duplicates, sorts and limits. */
final class ResultOrder {
    private final Scope scope;
    private final Query query;
    private final List<Ordering> order;

    ResultOrder(Scope scope, Query query, List<Ordering> order) {
        this.scope = scope;
        this.query = query;
        this.order = Ordering.distinct(order);
    }

    BoundQuery apply(Relational input, List<Field> fields) {
        return apply(input, fields, this::isPostponed, Projection::build);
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
        return apply(input, fields, value -> false, rows -> {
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

    /** A volatile column, such as {@code nextval}, is computed in the result's order and only for the rows that stay. */
    private boolean isPostponed(Expr value) {
        return !order.isEmpty() && Variables.isVolatile(value) && !isKey(value);
    }

    @SuppressWarnings("ReferenceEquality") // Another volatile call that is written alike is not the key.
    private boolean isKey(Expr value) {
        return order.stream().anyMatch(key -> key.value() == value);
    }

    private BoundQuery apply(
            Relational input, List<Field> fields, Predicate<Expr> postponed, Function<Projection, Relational> dedupe) {
        boolean postpones = Field.values(fields).stream().anyMatch(postponed);
        Projection rows =
                postpones ? Projection.extending(scope.variables(), input) : new Projection(scope.variables(), input);
        List<Field> result = compute(fields, postponed, rows);
        List<Ordering> keys = order.stream().map(key -> key.map(rows::add)).toList();
        List<SortKey> sortKeys = order.stream().map(key -> key.keyIn(rows)).toList();
        Relational sorted = limit(dedupe.apply(rows), sortKeys);
        if (!postpones) {
            return new BoundQuery(sorted, result, keys);
        }
        Projection late = Projection.extending(scope.variables(), sorted);
        result = compute(result, value -> false, late);
        return new BoundQuery(late.build(), result, keys);
    }

    private static List<Field> compute(List<Field> fields, Predicate<Expr> postponed, Projection rows) {
        return fields.stream()
                .map(field -> Coercions.isUnknown(field.value()) || postponed.test(field.value())
                        ? field
                        : new Field(field.name(), rows.add(field.value(), field.name())))
                .toList();
    }

    private Relational limit(Relational input, List<SortKey> keys) {
        if (query.limit() == null && query.offset() == null) {
            return keys.isEmpty() ? input : Relational.Sort.by(input, keys);
        }
        Projection subqueries = new Projection(scope.variables(), new Relational.SingleRow());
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
        Expr bound = scope.in(Clause.LIMIT).argument(syntax, SqlType.BIGINT, construct);
        if (scope.level().owns(bound)) {
            throw SqlState.INVALID_COLUMN_REFERENCE
                    .error("argument of %s must not contain variables", construct)
                    .at(syntax.position());
        }
        return bound;
    }
}
