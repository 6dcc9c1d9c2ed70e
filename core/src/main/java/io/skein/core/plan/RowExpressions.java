package io.skein.core.plan;

import io.skein.core.expr.Expr;
import java.util.ArrayList;
import java.util.List;

/** Finds the expressions that a plan node evaluates for each of its rows. */
public final class RowExpressions {
    private RowExpressions() {}

    public static List<Expr> of(Plan node) {
        if (node instanceof Plan.Project project) {
            return project.expressions();
        }
        if (node instanceof Plan.Filter filter) {
            return List.of(filter.condition());
        }
        if (node instanceof Plan.SeqScan scan) {
            return List.of(scan.read().filter());
        }
        if (node instanceof Plan.IndexScan scan) {
            return List.of(scan.read().filter());
        }
        if (node instanceof Plan.ForeignScan scan) {
            return List.of(scan.read().filter());
        }
        if (node instanceof Plan.Join join) {
            return List.of(join.condition().residual(), join.condition().test());
        }
        List<Expr> all = new ArrayList<>();
        if (node instanceof Plan.Values values) {
            values.rows().forEach(all::addAll);
        } else if (node instanceof Plan.ProjectSet set) {
            set.calls().forEach(call -> all.addAll(call.arguments()));
        } else if (node instanceof Plan.Insert insert) {
            TableWrite.OnConflict onConflict = insert.onConflict();
            if (onConflict != null) {
                all.add(onConflict.condition());
            }
            addWrite(insert.write(), onConflict == null ? List.of() : onConflict.assignments(), all);
        } else if (node instanceof Plan.Update update) {
            addWrite(update.write(), update.assignments(), all);
        } else if (node instanceof Plan.Merge merge) {
            all.add(merge.choice());
            addWrite(
                    merge.write(),
                    merge.actions().stream()
                            .flatMap(action -> action.assignments().stream())
                            .toList(),
                    all);
        } else if (node instanceof Plan.Delete delete) {
            all.addAll(delete.write().returning());
        }
        return all;
    }

    private static void addWrite(TableWrite write, List<TableWrite.Assignment> assignments, List<Expr> all) {
        assignments.forEach(assignment -> all.add(assignment.value()));
        all.addAll(write.checks());
        all.addAll(write.returning());
    }
}
