package io.skein.planner.bind;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.plan.Plan;
import io.skein.core.plan.TableWrite;
import io.skein.core.type.key.SortKey;
import io.skein.planner.bind.bound.ProjectionBuilder;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.sql.syntax.FromItem;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Query;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Binds {@code FOR UPDATE} and its kin on a SELECT. */
final class LockBinder {
    private final Scope scope;
    private final Query query;
    private final List<Locked> tables;
    private final List<Expr> conditions = new ArrayList<>();
    private final List<Expr> outerConditions = new ArrayList<>();

    /** A table whose scan also yields the ids of its rows, under the name that FROM gives it. */
    record Locked(String name, Relational.Scan scan) {
        Expr.Column rowId() {
            return scan.columns().get(scan.columns().size() - 1);
        }
    }

    LockBinder(Scope scope, Query query) {
        this.scope = scope;
        this.query = query;
        this.tables = scope.level().locked();
    }

    static SqlError unsupported(Query query, String circumstance) {
        return SqlError.unsupported("FOR UPDATE or FOR SHARE " + circumstance)
                .at(query.locking().get(0).position());
    }

    /** The rows, locked in order, with the newest values in the tables' own variables. */
    Relational lock(Relational rows, List<Ordering> order, Plan.RowRange wanted) {
        requireNames();
        if (tables.isEmpty()) {
            return rows;
        }
        collectConditions(rows, false);
        List<Expr.Column> stored = new ArrayList<>();
        List<Plan.LockRows.Locked> locks = new ArrayList<>();
        for (Locked table : tables) {
            List<Query.Locking> clauses = scope.level().lockingOf(table.name);
            locks.add(new Plan.LockRows.Locked(
                    table.scan.table(),
                    stored.size(),
                    Collections.max(Lists.map(clauses, Query.Locking::strength)),
                    Collections.max(Lists.map(clauses, Query.Locking::waiting))));
            stored.add(table.rowId());
            stored.addAll(
                    table.scan.columns().subList(0, table.scan.table().columns().size()));
        }
        ChangedRows changed = new ChangedRows(scope, rows, List.of(), stored);
        TableDefinition first = tables.get(0).scan.table();
        List<Expr> returned = Lists.map(
                rows.columns(),
                column -> new Expr.Column(first.columns().size() + changed.positionOf(column), column.type()));
        Expr recheck = changed.recheck(Expr.all(conditions), outerConditions);
        Relational input = sorted(changed.build(), order);
        requireSimple(input, List.of(wanted.offset(), wanted.count()));
        TableWrite write = new TableWrite(first, List.of(), returned, Set.of());
        return new Relational.Write(
                input,
                (output, plan) -> new Plan.LockRows(output, plan, write, locks, recheck, wanted),
                rows.columns());
    }

    /** Finds the conditions that stand above the locked tables, which a row that has changed meanwhile must meet again. */
    private void collectConditions(Relational node, boolean optional) {
        if (tables.stream().noneMatch(table -> node.columns().contains(table.rowId()))) {
            return;
        }
        if (optional) {
            throw unsupported(query, "on the nullable side of an outer join");
        }
        if (node instanceof Relational.Join join) {
            (join.kind() == FromItem.JoinKind.INNER ? conditions : outerConditions).add(join.condition());
            collectConditions(
                    join.left(), join.kind() == FromItem.JoinKind.RIGHT || join.kind() == FromItem.JoinKind.FULL);
            collectConditions(
                    join.right(), join.kind() == FromItem.JoinKind.LEFT || join.kind() == FromItem.JoinKind.FULL);
        } else if (node instanceof Relational.Unary unary) {
            (node instanceof Relational.Filter ? conditions : outerConditions)
                    .addAll(Lists.without(node.expressions(), Expr.Column.class::isInstance));
            collectConditions(unary.input(), false);
        }
    }

    private Relational sorted(Relational rows, List<Ordering> order) {
        if (order.isEmpty()) {
            return rows;
        }
        ProjectionBuilder keyed = ProjectionBuilder.extending(scope.variables(), rows);
        List<SortKey> keys =
                Ordering.distinct(order).stream().map(key -> key.keyIn(keyed)).toList();
        return Relational.Sort.by(keyed.build(), keys);
    }

    private void requireNames() {
        for (Query.Locking clause : query.locking()) {
            for (Identifier name : clause.tables()) {
                if (scope.sources().stream().noneMatch(source -> name.name().equals(source.name()))) {
                    throw SqlState.UNDEFINED_TABLE
                            .error("relation \"%s\" in FOR UPDATE clause not found in FROM clause", name.name())
                            .at(name.position());
                }
                if (tables.stream().noneMatch(table -> table.name.equals(name.name()))) {
                    throw unsupported(query, "on anything but a table or a view of one");
                }
            }
        }
    }

    private void requireSimple(Relational input, List<Expr> bounds) {
        if (!input.freeVariables().isEmpty() || !Variables.readBy(bounds).isEmpty()) {
            throw unsupported(query, "in a correlated subquery");
        }
        if (query.withTies()
                || bounds.stream().anyMatch(bound -> Subquery.occursIn(bound) || Variables.isVolatile(bound))) {
            throw unsupported(query, "with WITH TIES, or with a subquery or a volatile function in LIMIT");
        }
    }
}
