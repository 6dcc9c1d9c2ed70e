package io.skein.planner.physical;

import io.skein.core.plan.JoinCondition;
import io.skein.core.plan.JoinKind;
import io.skein.core.plan.Plan;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.physical.cost.Work;
import java.util.List;

/** Makes the nodes that join two inputs. */
public final class Joins {
    /** Of binding parameters, and of closing and opening the inner side again. */
    private static final double RESTART = 3;

    private Joins() {}

    /** Both inputs are partial, or neither is. */
    public static PhysicalRel hash(
            PhysicalRel left, PhysicalRel right, JoinKind kind, JoinCondition condition, double rows) {
        double pairs = condition.keys().isEmpty() && condition.search().isNone() ? left.rows() * right.rows() : rows;
        NodeDraft draft = draft(left, right, kind, condition, rows, pairs).shuffled();
        double build = Work.hashInsert(right.rows(), right.columns().width()) / draft.sharers();
        return draft.cost(cost -> cost.after(right.cost().blocking(build)))
                .streams(Work.hashLookup(left.rows(), right.rows()))
                .build(output -> new Plan.HashJoin(output, left.plan(), right.plan(), kind, condition));
    }

    public static PhysicalRel merge(
            PhysicalRel left, PhysicalRel right, JoinKind kind, JoinCondition condition, double rows) {
        return draft(left, right, kind, condition, rows, rows)
                .cost(cost -> cost.alongside(right.cost(), 1))
                .streams(Work.merge(left.rows() + right.rows(), 2))
                .build(output -> new Plan.MergeJoin(output, left.plan(), right.plan(), kind, condition));
    }

    /** @param right as it runs for one left row */
    public static PhysicalRel correlate(
            PhysicalRel left,
            PhysicalRel right,
            JoinKind kind,
            JoinCondition condition,
            List<Plan.Correlate.Binding> bindings,
            double rows) {
        NodeDraft draft = draft(left, right, kind, condition, rows, left.rows() * right.rows());
        double runs = left.rows() / draft.sharers();
        return draft.cost(cost -> cost.alongside(right.cost().streaming(RESTART), runs))
                .build(output -> new Plan.Correlate(output, left.plan(), right.plan(), kind, condition, bindings));
    }

    private static NodeDraft draft(
            PhysicalRel left, PhysicalRel right, JoinKind kind, JoinCondition condition, double rows, double pairs) {
        OutputColumns columns = switch (kind) {
            case INNER, LEFT, RIGHT, FULL, SINGLE -> left.columns().plus(right.columns());
            case SEMI, ANTI -> left.columns();
            case RIGHT_SEMI, RIGHT_ANTI -> right.columns();
            case MARK -> left.columns().plus(OutputColumns.of("(SubPlan)", BuiltinTypes.BOOLEAN));
        };
        return NodeDraft.over(left)
                .input(right)
                .columns(columns)
                .rows(rows)
                .evaluates(List.of(condition.residual(), condition.test()), pairs)
                .streams(Work.copy(pairs, 1) + Work.copy(rows, columns.width()));
    }
}
