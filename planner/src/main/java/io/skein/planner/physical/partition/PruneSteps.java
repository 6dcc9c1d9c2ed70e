package io.skein.planner.physical.partition;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.expr.AllowedValues;
import io.skein.core.expr.Expr;
import io.skein.core.function.FunctionProperty;
import io.skein.core.plan.partition.Narrowing;
import io.skein.core.plan.partition.PruneStep;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Derives pruning steps from a condition over a table's columns. What it cannot read rules out nothing. */
final class PruneSteps {
    private final BitSet keyPositions;

    private PruneSteps(BitSet keyPositions) {
        this.keyPositions = keyPositions;
    }

    static PruneStep of(Expr condition, PartitionTree table) {
        return new PruneSteps(table.keyPositions()).step(condition, true);
    }

    /** What holds where a condition is true, or where it is false. Neither is so where it is NULL. */
    private PruneStep step(Expr condition, boolean truth) {
        if (condition instanceof Expr.And || condition instanceof Expr.Or) {
            List<PruneStep> steps = condition.operands().stream()
                    .map(operand -> step(operand, truth))
                    .toList();
            return (condition instanceof Expr.And) == truth ? PruneStep.and(steps) : PruneStep.or(steps);
        }
        if (condition instanceof Expr.Not not) {
            return step(not.operand(), !truth);
        }
        if (condition instanceof Expr.Constant) {
            return condition.equals(truth ? Expr.Constant.TRUE : Expr.Constant.FALSE)
                    ? PruneStep.KEEP_ALL
                    : PruneStep.KEEP_NONE;
        }
        AllowedValues allowed = AllowedValues.where(condition, truth);
        Expr.Column column = allowed == null ? null : keyColumn(allowed.subject());
        if (allowed == null || column == null) {
            return PruneStep.KEEP_ALL;
        }
        if (condition instanceof Expr.In in) {
            // One step for the whole list keeps a long one cheap.
            SqlType type = in.operand().type();
            return type.kind() == TypeKind.ARRAY
                    ? PruneStep.KEEP_ALL
                    : PruneStep.Compare.each(column, allowed.comparison(), type, in.values(), allowed.all());
        }
        AllowedValues.Comparand only = allowed.comparands().get(0);
        return new PruneStep.Compare(column, allowed.comparison(), only.value(), only.array(), allowed.all());
    }

    /** The key column that an expression is, perhaps under one cast that can be undone. */
    private Expr.@Nullable Column keyColumn(Expr expression) {
        Expr bare = withoutWidening(expression);
        if (bare instanceof Expr.Call call
                && call.function().has(FunctionProperty.CAST)
                && !call.type().hasModifiers()) {
            Expr operand = withoutWidening(call.operands().get(0));
            bare = Narrowing.undoes(operand.type().kind(), call.type().kind()) ? operand : bare;
        }
        return bare instanceof Expr.Column column && keyPositions.get(column.index()) ? column : null;
    }

    /** Also without the casts that leave a value's normalized key as it is. */
    private static Expr withoutWidening(Expr expression) {
        Expr bare = AllowedValues.withoutLabels(expression);
        if (!(bare instanceof Expr.Call call) || !call.function().has(FunctionProperty.CAST)) {
            return bare;
        }
        TypeKind from = call.operands().get(0).type().kind();
        TypeKind to = call.type().kind();
        boolean same = (from.isInteger() && to.isInteger()) || (from == TypeKind.REAL && to == TypeKind.DOUBLE);
        return same ? withoutWidening(call.operands().get(0)) : bare;
    }
}
