package io.skein.planner.logical.rewrite;

import io.skein.planner.calcite.match.Rule;
import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Union;
import org.apache.calcite.rel.logical.LogicalUnion;

/** A union of unions becomes one. */
final class MergeUnionsRule extends Rule {
    MergeUnionsRule() {
        super(node(Union.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        return call.<Union>rel(0).getInputs().stream().anyMatch(Union.class::isInstance);
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        List<RelNode> inputs = call.<Union>rel(0).getInputs().stream()
                .flatMap(input -> input instanceof Union ? input.getInputs().stream() : Stream.of(input))
                .toList();
        call.transformTo(LogicalUnion.create(inputs, true));
    }
}
