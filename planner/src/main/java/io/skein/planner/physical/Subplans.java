package io.skein.planner.physical;

import io.skein.core.plan.Plan;
import io.skein.planner.physical.cost.Work;

/** Makes the nodes that run a query on the side for others to read, and the nodes that read it. */
public final class Subplans {
    private Subplans() {}

    public static PhysicalRel initPlan(PhysicalRel input, PhysicalRel subquery, int slot) {
        return after(subquery, input).build(output -> new Plan.InitPlan(output, input.plan(), subquery.plan(), slot));
    }

    public static PhysicalRel with(PhysicalRel input, PhysicalRel query, int cte, String name) {
        return after(query, input).build(output -> new Plan.With(output, input.plan(), query.plan(), cte, name));
    }

    public static PhysicalRel cteScan(PlanSpace space, OutputColumns columns, int cte, String name, double rows) {
        return NodeDraft.leaf(space, columns, rows)
                .streams(Work.copy(rows, 1 + columns.width()))
                .build(output -> new Plan.CteScan(output, cte, name));
    }

    public static PhysicalRel recursiveUnion(
            PhysicalRel seed, PhysicalRel step, int cte, boolean distinct, double rows) {
        return NodeDraft.over(seed)
                .input(step)
                .shuffled()
                .rows(rows)
                .cost(cost -> cost.alongside(step.cost(), rows / step.rows()))
                .build(output -> new Plan.RecursiveUnion(output, seed.plan(), step.plan(), cte, distinct));
    }

    private static NodeDraft after(PhysicalRel first, PhysicalRel input) {
        return NodeDraft.over(input).input(first).cost(cost -> cost.after(first.cost()));
    }
}
