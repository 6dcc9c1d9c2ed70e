package io.skein.planner.calcite.match;

import io.skein.planner.logical.Nodes;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.apache.calcite.plan.RelOptRule;
import org.apache.calcite.rel.RelNode;
import org.jspecify.annotations.Nullable;

/** Rewrites a tree from its leaves up until no rule applies anywhere. Of those that apply, the first listed wins. */
public final class Fixpoint {
    private final List<? extends RelOptRule> rules;
    private final Set<RelNode> finished = Collections.newSetFromMap(new IdentityHashMap<>());

    private Fixpoint(List<? extends RelOptRule> rules) {
        this.rules = rules;
    }

    public static RelNode rewrite(RelNode root, List<? extends RelOptRule> rules) {
        return new Fixpoint(rules).visit(root);
    }

    private RelNode visit(RelNode root) {
        RelNode node = root;
        while (!finished.contains(node)) {
            node = Nodes.mapInputs(node, this::visit);
            RelNode rewritten = firstRewrite(node);
            if (rewritten == null) {
                finished.add(node);
            } else {
                node = rewritten;
            }
        }
        return node;
    }

    private @Nullable RelNode firstRewrite(RelNode node) {
        for (RelOptRule rule : rules) {
            RelNode rewritten = Firing.apply(rule, node);
            if (rewritten != null) {
                return rewritten;
            }
        }
        return null;
    }
}
