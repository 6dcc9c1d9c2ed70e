package io.skein.planner.bind;

import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.plan.Plan;
import io.skein.core.plan.TableWrite;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.FromItem;
import io.skein.planner.sql.syntax.Modification;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Binds UPDATE and DELETE, which both find their rows by a query over the table and whatever it is joined to. */
final class ChangeBinder {
    private final Scope scope;
    private final WriteTarget target;
    private final List<Expr.Column> oldRow;
    private final Expr.Column rowId;
    private final Relational.Scan scan;

    /** The rows to change, and what must still hold of one that another transaction has changed meanwhile. */
    private record Rows(ChangedRows input, Expr recheck, Scope scope) {}

    ChangeBinder(Scope scope, Modification statement) {
        this.scope = scope;
        this.target = new WriteTarget(scope, statement);
        this.oldRow = target.newRow();
        this.rowId = scope.context().newRowId();
        this.scan = target.scan(oldRow, rowId);
    }

    BoundQuery update(Modification.Update update) {
        Rows rows = rows(update.from(), update.where());
        List<Expr.Column> newRow = target.newRow();
        List<Field> returning = returning(rows, newRow, target.unaliased(newRow));
        Expr check = target.checkOption(newRow);
        List<TableWrite.Assignment> assignments = rows.input.assignments(
                new AssignmentBinder(rows.scope.in(Clause.UPDATE), target, oldRow).bind(update.assignments()),
                Expr.Constant.TRUE);
        Set<Integer> omitted = check == null ? omitted(returning, readBy(assignments)) : Set.of();
        return target.write(
                rows.input.buildWithout(omitted),
                newRow,
                returning,
                check,
                true,
                (output, input, write) -> new Plan.Update(output, input, write, assignments, rows.recheck, omitted));
    }

    BoundQuery delete(Modification.Delete delete) {
        Rows rows = rows(delete.using(), delete.where());
        List<Field> returning = returning(rows, oldRow, target.onlyIf(Expr.Constant.FALSE, oldRow));
        Set<Integer> omitted = omitted(returning, new BitSet());
        return target.write(
                rows.input.buildWithout(omitted),
                oldRow,
                returning,
                null,
                true,
                (output, input, write) -> new Plan.Delete(output, input, write, rows.recheck, omitted));
    }

    /** The positions of the table's columns that the new values and the table's checks read. */
    private BitSet readBy(List<TableWrite.Assignment> assignments) {
        BitSet inInput = new BitSet();
        assignments.forEach(assignment -> inInput.or(assignment.value().columns()));
        BitSet read = inInput.get(1, 1 + oldRow.size());
        target.rules().checks(target.table()).forEach(check -> read.or(check.columns()));
        return read;
    }

    /** The positions of the table's columns that the input need not have, given those that the write computes from. */
    private Set<Integer> omitted(List<Field> returning, BitSet read) {
        if (!returning.isEmpty()) {
            return Set.of();
        }
        if (target.table().isPartitioned()) {
            read.or(scope.context().catalog().treeOf(target.table()).keyPositions());
        }
        return IntStream.range(0, oldRow.size())
                .filter(position -> !read.get(position))
                .boxed()
                .collect(Collectors.toUnmodifiableSet());
    }

    private Rows rows(List<FromItem> items, @Nullable Expression where) {
        FromBinder.Bound from = new FromBinder(scope).bind(items, List.of(target.source(oldRow, rowId)));
        Relational joined = scan;
        if (!items.isEmpty()) {
            Relational.Join join =
                    new Relational.Join(FromItem.JoinKind.INNER, scan, from.relation(), Expr.Constant.TRUE);
            if (join.isLateral()) {
                throw SqlState.INVALID_COLUMN_REFERENCE
                        .error("invalid reference to FROM-clause entry for table \"%s\"", scan.alias())
                        .at(items.get(0).position());
            }
            joined = join;
        }
        Scope inside = scope.seeing(from.sources());
        Expr reach = target.reach(oldRow);
        Expr written = inside.in(Clause.WHERE).condition(where, "WHERE");
        Expr condition = reach.equals(Expr.Constant.TRUE) ? written : new Expr.And(List.of(reach, written));
        ChangedRows input = new ChangedRows(
                scope,
                SelectBinder.filter(joined, new IndexedExpressions(scope, joined).condition(condition)),
                List.of(rowId),
                oldRow);
        return new Rows(input, input.recheck(condition), inside);
    }

    private List<Field> returning(Rows rows, List<Expr.Column> written, Source newRow) {
        List<Source> sources = new ArrayList<>(rows.scope.sources());
        sources.set(0, target.source(written, rowId));
        List<Field> returning = target.returning(sources, Map.of("old", target.unaliased(oldRow), "new", newRow));
        Variables.readBy(Field.values(returning)).stream()
                .filter(variable -> !written.contains(variable))
                .forEach(rows.input::carry);
        return returning;
    }
}
