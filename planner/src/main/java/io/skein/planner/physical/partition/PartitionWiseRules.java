package io.skein.planner.physical.partition;

import io.skein.core.setting.Setting;
import io.skein.planner.calcite.match.Firing;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.parallel.PhysicalRule;
import java.util.List;
import java.util.function.Consumer;

/** Applies the rules that move a node below an Append of partitions. Like the parallel rules, they only propose. */
public final class PartitionWiseRules {
    private static final List<PhysicalRule> RULES =
            List.of(new SortBelowAppendRule(), new AggregateBelowAppendRule(), new JoinBelowAppendRule());

    private PartitionWiseRules() {}

    /** Hands over the plan, and what the rules make of its root. */
    public static void expand(PhysicalRel plan, Consumer<PhysicalRel> alternatives) {
        alternatives.accept(plan);
        if (plan.space().settings().get(Setting.DEBUG_RULES_OFF)) {
            return;
        }
        for (PhysicalRule rule : RULES) {
            if (Firing.apply(rule, plan) instanceof PhysicalRel alternative) {
                alternatives.accept(alternative);
            }
        }
    }
}
