package io.skein.exec.operator.modify;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.core.plan.Plan;
import io.skein.core.plan.TableWrite;
import io.skein.core.storage.table.IndexKeys;
import io.skein.core.transaction.TableReviser;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table whose rows a statement may change a group at a time. Any thread may use it.
 *
 * @param checks the table's CHECK constraints, or none for a DELETE
 * @param assigned the columns that the statement assigns, in its order
 */
record RevisedTable(
        TableDefinition definition, TableReviser reviser, List<Expr> checks, List<ColumnDefinition> assigned) {
    /** Whether a statement has no need to see or to compute its rows one after another. */
    static boolean suits(Plan.Change plan) {
        return plan.write().returning().isEmpty()
                && plan.assignments().stream().allMatch(assignment -> isRepeatable(assignment.value()));
    }

    /** On the calling thread. Null if something must be done for each row: to an index, a foreign key or a partition. */
    static @Nullable RevisedTable of(Plan.Change plan, WriteTargets targets, Target target) {
        TableDefinition table = target.table();
        List<ColumnDefinition> assigned = plan.assignments().stream()
                .map(assignment -> table.columns().get(assignment.column()))
                .toList();
        List<Expr> checks = assigned.isEmpty() ? List.of() : targets.checksOf(table);
        Catalog catalog = targets.context().snapshot().catalog();
        boolean possible = assigned.isEmpty()
                ? !target.isReferredTo()
                : !changesGenerated(plan, targets.context().generationOf(table))
                        && assigned.stream().noneMatch(column -> isInKey(catalog, table, column))
                        && checks.stream()
                                .allMatch(check -> isRepeatable(check)
                                        && check.columns().stream().noneMatch(plan.omitted()::contains));
        return possible ? new RevisedTable(table, target.writer().reviser(), checks, assigned) : null;
    }

    /** Any thread may evaluate it, and does so again if the rows must be changed one by one after all. */
    private static boolean isRepeatable(Expr expression) {
        return !expression.volatility().isAtLeast(Volatility.STATEFUL);
    }

    private static boolean isInKey(Catalog catalog, TableDefinition table, ColumnDefinition column) {
        BitSet position = new BitSet();
        position.set(table.positionOf(column.id()));
        return table.indexes().stream().anyMatch(index -> new IndexKeys(table, index).readsAny(position))
                || table.foreignKeys().stream().anyMatch(key -> key.columns().contains(column.id()))
                || catalog.ancestorsOf(table).stream()
                        .anyMatch(above -> catalog.treeOf(above).key().contains(column.name()));
    }

    private static boolean changesGenerated(Plan.Change plan, List<TableWrite.Assignment> generation) {
        BitSet changed = new BitSet();
        plan.assignments().forEach(assignment -> changed.set(assignment.column()));
        return !GeneratedValues.following(generation, changed).isEmpty();
    }
}
