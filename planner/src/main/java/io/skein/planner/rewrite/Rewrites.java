package io.skein.planner.rewrite;

import io.skein.planner.match.Rule;
import java.util.List;

/** The rules of this package, in the order in which they are tried. */
public final class Rewrites {
    /** Moves filters down and projections up, which leaves joins next to each other and filters next to scans. */
    public static final List<Rule> PUSHDOWN = List.of(
            new MergeFiltersRule(),
            new FilterBelowProjectRule(),
            new ReduceOuterJoinRule(),
            new FilterIntoJoinRule(),
            new FilterBelowUnionRule(),
            new FilterBelowGroupsRule(),
            new MergeProjectsRule(),
            new ProjectAboveJoinRule(),
            new ReduceOuterInputRule(),
            new JoinConditionIntoInputsRule(),
            new SingleJoinToLeftJoinRule(),
            new MergeUnionsRule(),
            new SplitDistinctAggregateRule());

    public static final List<Rule> GROUPING_ON_KEYS = List.of(new RemoveAggregateOnKeyRule());

    /** Tidies up after pruning. */
    public static final List<Rule> MERGE_PROJECTS = List.of(new MergeProjectsRule());

    private Rewrites() {}
}
