package io.skein.planner.bind;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.planner.bind.bound.ProjectionBuilder;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.bind.typing.CommonTypes;
import io.skein.planner.bind.typing.Comparisons;
import io.skein.planner.calcite.algebra.Operands;
import io.skein.planner.sql.syntax.FromItem;
import io.skein.planner.sql.syntax.FromItem.JoinKind;
import io.skein.planner.sql.syntax.Identifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Binds joins, and moves subqueries out of their conditions, where the optimizer takes none. */
final class JoinBinder {
    private final Scope scope;

    JoinBinder(Scope scope) {
        this.scope = scope;
    }

    FromBinder.Bound bind(FromItem.Join join, List<Source> before) {
        FromBinder items = new FromBinder(scope);
        FromBinder.Bound left = items.item(join.left(), before);
        FromBinder.Bound right = items.item(join.right(), Lists.concat(before, left.sources()));
        List<Source> inner =
                Source.combine(left.sources(), right.sources(), join.right().position());
        List<Field> leftRest = new ArrayList<>(left.fields());
        List<Field> rightRest = new ArrayList<>(right.fields());
        List<Field> merged = new ArrayList<>();
        List<Expr> conditions = new ArrayList<>();
        for (Identifier column : commonColumns(join, leftRest, rightRest)) {
            if (Field.names(merged).contains(column.name())) {
                throw SqlState.DUPLICATE_COLUMN.error(
                        "column name \"%s\" appears more than once in USING clause", column.name());
            }
            Expr first = take(leftRest, column, "left");
            Expr second = take(rightRest, column, "right");
            conditions.add(Comparisons.of(Comparison.EQUAL, first, second, scope.coercions()));
            merged.add(new Field(column.name(), merge(join.kind(), first, second)));
        }
        if (join.condition() instanceof FromItem.On on) {
            conditions.add(scope.seeing(inner).in(Clause.JOIN).condition(on.condition(), "JOIN/ON"));
        }
        Relational relation = join(
                join.kind(),
                left.relation(),
                right.relation(),
                new IndexedExpressions(scope, left.relation(), right.relation()).condition(Expr.all(conditions)));
        Source whole = Source.of(
                null,
                Stream.of(merged, leftRest, rightRest).flatMap(List::stream).toList());
        if (join.alias() != null) {
            return FromBinder.Bound.of(relation, whole.aliased(join.alias()));
        }
        List<Source> sources = new ArrayList<>();
        inner.stream().filter(source -> source.name() != null).forEach(source -> sources.add(source.hidden()));
        sources.add(whole);
        return new FromBinder.Bound(
                relation,
                join.condition() instanceof FromItem.Using using && using.alias() != null
                        ? Source.combine(
                                sources,
                                List.of(Source.of(using.alias(), merged).hidden()),
                                join.position())
                        : sources);
    }

    private static List<Identifier> commonColumns(FromItem.Join join, List<Field> left, List<Field> right) {
        if (join.condition() instanceof FromItem.Natural) {
            return Field.names(left).stream()
                    .filter(Field.names(right)::contains)
                    .map(name -> new Identifier(name, join.position()))
                    .toList();
        }
        return join.condition() instanceof FromItem.Using using ? using.columns() : List.of();
    }

    private Expr take(List<Field> fields, Identifier column, String side) {
        List<String> names = Field.names(fields);
        int index = names.indexOf(column.name());
        if (index < 0) {
            throw SqlState.UNDEFINED_COLUMN
                    .error("column \"%s\" specified in USING clause does not exist in %s table", column.name(), side)
                    .at(column.position());
        }
        if (names.lastIndexOf(column.name()) != index) {
            throw SqlState.AMBIGUOUS_COLUMN
                    .error("common column name \"%s\" appears more than once in %s table", column.name(), side)
                    .at(column.position());
        }
        return scope.context().reference(fields.remove(index).value(), column.position());
    }

    private Expr merge(JoinKind kind, Expr left, Expr right) {
        SqlType type = CommonTypes.of(List.of(left.type(), right.type()), "JOIN/USING");
        Expr first = Operands.relabel(scope.coercions().unify(left, type, "JOIN/USING"), type);
        Expr second = Operands.relabel(scope.coercions().unify(right, type, "JOIN/USING"), type);
        return switch (kind) {
            case INNER -> !first.equals(left) && second.equals(right) ? second : first;
            case LEFT -> first;
            case RIGHT -> second;
            case FULL -> new Expr.Coalesce(List.of(first, second), type);
        };
    }

    /** A lateral function needs no join: it adds its columns to each row on its left. */
    static Relational inner(Relational left, Relational right, Expr condition) {
        Relational.Join cross = new Relational.Join(JoinKind.INNER, left, right, Expr.Constant.TRUE);
        if (right instanceof Relational.ProjectSet set
                && set.input() instanceof Relational.SingleRow
                && cross.isLateral()) {
            return SelectBinder.filter(
                    new Relational.ProjectSet(left, set.calls(), set.ordinality(), set.results()), condition);
        }
        return Subquery.occursIn(condition)
                ? new Relational.Filter(cross, condition)
                : new Relational.Join(JoinKind.INNER, left, right, condition);
    }

    Relational join(JoinKind kind, Relational left, Relational right, Expr condition) {
        if (kind == JoinKind.INNER) {
            return inner(left, right, condition);
        }
        Relational.Join join = new Relational.Join(
                kind,
                kind == JoinKind.LEFT ? left : marked(left),
                kind == JoinKind.RIGHT ? right : marked(right),
                condition);
        if (kind != JoinKind.LEFT && join.isLateral()) {
            throw SqlState.INVALID_COLUMN_REFERENCE.error(
                    "the combining JOIN type must be INNER or LEFT for a LATERAL reference");
        }
        return Subquery.occursIn(condition) ? withoutSubqueries(join) : join;
    }

    /** A whole row is NULL where its side has none. The column that tells is pruned unless something asks. */
    private Relational marked(Relational side) {
        ProjectionBuilder marked = ProjectionBuilder.extending(scope.variables(), side);
        scope.level().markOptional(side, marked.addAnew(Expr.Constant.TRUE, "present"));
        return marked.build();
    }

    /** A subquery that reads one side becomes a column of that side. Any other makes the join lateral. */
    private Relational withoutSubqueries(Relational.Join join) {
        ProjectionBuilder left = ProjectionBuilder.extending(scope.variables(), join.left());
        ProjectionBuilder right = ProjectionBuilder.extending(scope.variables(), join.right());
        Expr condition = Subquery.replace(join.condition(), subquery -> {
            Set<Expr.Column> read = Variables.readBy(List.of(subquery));
            if (Collections.disjoint(read, join.left().columns())) {
                return right.add(subquery);
            }
            return Collections.disjoint(read, join.right().columns()) ? left.add(subquery) : subquery;
        });
        if (!Subquery.occursIn(condition)) {
            return new Relational.Join(join.kind(), left.build(), right.build(), condition);
        }
        if (join.kind() == JoinKind.FULL) {
            throw SqlError.unsupported("a subquery that reads both sides of a FULL JOIN");
        }
        Relational kept = (join.kind() == JoinKind.LEFT ? left : right).build();
        Relational optional = (join.kind() == JoinKind.LEFT ? right : left).build();
        return new Relational.Join(JoinKind.LEFT, kept, new Relational.Filter(optional, condition), Expr.Constant.TRUE);
    }
}
