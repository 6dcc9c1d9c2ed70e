package io.skein.planner.physical.parallel;

import io.skein.core.plan.Plan;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.physical.PhysicalRel;

/** A rule whose pattern names kinds of {@link Plan}. None moves a node that needs the session to a worker. */
public abstract class PhysicalRule extends Rule {
    /** Either kind of Gather. */
    static final OperandTransform ANY_GATHER = operand ->
            operand.operand(PhysicalRel.class).predicate(PhysicalRel::isGather).anyInputs();

    /** @param inputs patterns of the root's first inputs */
    protected PhysicalRule(Class<? extends Plan> root, OperandTransform... inputs) {
        super(plan(root, inputs));
    }

    protected static OperandTransform plan(Class<? extends Plan> kind, OperandTransform... inputs) {
        return operand -> {
            OperandDetailBuilder<PhysicalRel> root = operand.operand(PhysicalRel.class)
                    .predicate(node -> kind.isInstance(node.plan()) && !node.usesSession());
            return inputs.length == 0 ? root.anyInputs() : root.inputs(inputs);
        };
    }
}
