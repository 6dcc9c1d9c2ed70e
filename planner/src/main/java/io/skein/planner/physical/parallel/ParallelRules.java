package io.skein.planner.physical.parallel;

import io.skein.planner.calcite.match.Firing;
import io.skein.planner.physical.PhysicalRel;
import java.util.List;
import java.util.function.Consumer;
import org.apache.calcite.rel.rules.SubstitutionRule;

/** Applies the rules of this package. */
public final class ParallelRules {
    private static final List<PhysicalRule> RULES = List.of(
            new GatherOverSeqScanRule(),
            new GatherOverIndexScanRule(),
            new GatherOverForeignScanRule(),
            new GatherOverPartitionsRule(),
            new FilterBelowGatherRule(),
            new ProjectBelowGatherRule(),
            new ProjectSetBelowGatherRule(),
            new SortBelowGatherMergeRule(),
            new TopNBelowGatherMergeRule(),
            new GroupTopNBelowGatherRule(),
            new DistinctBelowGatherMergeRule(),
            new PartialAggregateBelowGatherRule(),
            new PartialAggregateBelowGatherMergeRule(),
            new AggregateOverRedistributeRule(),
            new WindowOverRedistributeRule(),
            new HashJoinBelowGatherRule(),
            new CorrelateBelowGatherRule(),
            new AppendBelowGatherRule());

    private ParallelRules() {}

    /** Hands over the plan and all that the rules make of its root, but not a plan that a substitution replaces. */
    public static void expand(PhysicalRel plan, Consumer<PhysicalRel> alternatives) {
        boolean replaced = false;
        for (PhysicalRule rule : RULES) {
            if (Firing.apply(rule, plan) instanceof PhysicalRel alternative) {
                expand(alternative, alternatives);
                replaced |= rule instanceof SubstitutionRule;
            }
        }
        if (!replaced) {
            alternatives.accept(plan);
        }
    }
}
