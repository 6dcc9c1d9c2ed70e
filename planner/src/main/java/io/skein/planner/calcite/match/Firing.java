package io.skein.planner.calcite.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.calcite.plan.RelHintsPropagator;
import org.apache.calcite.plan.RelOptRule;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.plan.RelOptRuleOperand;
import org.apache.calcite.rel.RelNode;
import org.jspecify.annotations.Nullable;

/** One application of a rule to the root of a tree. */
public final class Firing extends RelOptRuleCall {
    private @Nullable RelNode result;

    private Firing(RelOptRule rule, List<RelNode> nodes) {
        super(nodes.get(0).getCluster().getPlanner(), rule.getOperand(), nodes.toArray(RelNode[]::new), Map.of());
    }

    /** What the rule makes of the tree, or null if it does not apply. */
    public static @Nullable RelNode apply(RelOptRule rule, RelNode root) {
        if (!rule.getOperand().matches(root)) {
            return null;
        }
        List<RelNode> nodes = new ArrayList<>();
        if (!bind(rule.getOperand(), root, nodes)) {
            return null;
        }
        Firing firing = new Firing(rule, nodes);
        if (rule.matches(firing)) {
            rule.onMatch(firing);
        }
        return firing.result;
    }

    @Override
    public void transformTo(RelNode rel, Map<RelNode, RelNode> equivalences, RelHintsPropagator hints) {
        result = rel;
    }

    private static boolean bind(RelOptRuleOperand operand, RelNode node, List<RelNode> nodes) {
        nodes.add(node);
        List<RelOptRuleOperand> children = operand.getChildOperands();
        List<RelNode> inputs = node.getInputs();
        for (int i = 0; i < children.size(); i++) {
            RelOptRuleOperand child = children.get(i);
            if (i >= inputs.size() || !child.matches(inputs.get(i)) || !bind(child, inputs.get(i), nodes)) {
                return false;
            }
        }
        return true;
    }
}
