package io.skein.planner.bind;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.RowLock;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.plan.Plan;
import io.skein.core.plan.TableWrite;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.key.SortKey;
import io.skein.planner.bind.bound.ProjectionBuilder;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Query;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Binds {@code FOR UPDATE} and its kin on a SELECT from one table. */
final class LockBinder {
    private final Scope scope;
    private final Query query;

    LockBinder(Scope scope, Query query) {
        this.scope = scope;
        this.query = query;
    }

    static SqlError unsupported(Query query, String circumstance) {
        return SqlError.unsupported("FOR UPDATE or FOR SHARE " + circumstance)
                .at(query.locking().get(0).position());
    }

    /** The rows that meet the condition, locked in order, with the newest values in the table's own variables. */
    Relational lock(Relational from, Expr condition, List<Ordering> order, Plan.RowRange wanted) {
        if (!(from instanceof Relational.Scan scan)) {
            throw unsupported(query, "on anything but a single table");
        }
        requireNames(scan.alias());
        Expr.Column rowId = scope.variables().create("ctid", BuiltinTypes.BIGINT);
        Relational withIds = new Relational.Scan(scan.table(), scan.alias(), Lists.plus(scan.columns(), rowId));
        ChangedRows rows =
                new ChangedRows(scope, SelectBinder.filter(withIds, condition), List.of(rowId), scan.columns());
        Expr recheck = rows.recheck(condition);
        Relational input = sorted(rows.build(), order);
        requireSimple(input, List.of(wanted.offset(), wanted.count()));
        List<Expr> returned = scan.columns().stream()
                .map(column -> Variables.byPosition(column, scan.columns()))
                .toList();
        TableWrite write = new TableWrite(scan.table(), List.of(), returned, Set.of());
        RowLock lock = strongest(Query.Locking::strength);
        RowLock.Waiting waiting = strongest(Query.Locking::waiting);
        return new Relational.Write(
                input,
                (output, plan) -> new Plan.LockRows(output, plan, write, recheck, lock, waiting, wanted),
                scan.columns());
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

    private void requireNames(String alias) {
        for (Query.Locking clause : query.locking()) {
            for (Identifier name : clause.tables()) {
                if (!name.name().equals(alias)) {
                    throw SqlState.UNDEFINED_TABLE
                            .error("relation \"%s\" in FOR UPDATE clause not found in FROM clause", name.name())
                            .at(name.position());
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

    private <T extends Comparable<T>> T strongest(Function<Query.Locking, T> option) {
        return Collections.max(query.locking().stream().map(option).toList());
    }
}
