package io.skein.planner.physical;

import io.skein.core.plan.Plan;
import io.skein.planner.physical.cost.Cost;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.AbstractRelNode;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelDistribution;
import org.apache.calcite.rel.RelNode;

/** A plan as rules see it: with its traits, its cost, and its inputs as nodes of the same kind. */
public final class PhysicalRel extends AbstractRelNode {
    private final PlanSpace space;
    private final Plan plan;
    private final List<PhysicalRel> inputs;
    private final Cost cost;
    private final boolean usesSession;

    PhysicalRel(
            PlanSpace space, RelTraitSet traits, Plan plan, List<PhysicalRel> inputs, Cost cost, boolean usesSession) {
        super(space.cluster(), traits);
        this.space = space;
        this.plan = plan;
        this.inputs = inputs;
        this.cost = cost;
        this.usesSession = usesSession;
    }

    public PlanSpace space() {
        return space;
    }

    public Plan plan() {
        return plan;
    }

    public <T extends Plan> T plan(Class<T> type) {
        return type.cast(plan);
    }

    public List<PhysicalRel> inputs() {
        return inputs;
    }

    public PhysicalRel input() {
        return inputs.get(0);
    }

    public Cost cost() {
        return cost;
    }

    public double rows() {
        return plan.output().rows();
    }

    public OutputColumns columns() {
        return new OutputColumns(plan.output().names(), plan.types());
    }

    /** Of each share, if the node is partial. */
    public RelCollation collation() {
        return Objects.requireNonNull(traitSet.getCollation());
    }

    public RelDistribution distribution() {
        return Objects.requireNonNull(traitSet.<RelDistribution>getDistribution());
    }

    /** Whether it, or a node below, can run only on the calling thread. */
    public boolean usesSession() {
        return usesSession;
    }

    public boolean isGather() {
        return plan instanceof Plan.Gather || plan instanceof Plan.GatherMerge;
    }

    @Override
    public List<RelNode> getInputs() {
        return Collections.unmodifiableList(inputs);
    }
}
