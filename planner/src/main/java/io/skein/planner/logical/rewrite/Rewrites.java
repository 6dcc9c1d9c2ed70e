package io.skein.planner.logical.rewrite;

import io.skein.core.catalog.Lists;
import io.skein.planner.calcite.match.Rule;
import java.util.List;

/** The rules of this package, in the order in which they are tried. */
public final class Rewrites {
    /** Tidies up after pruning. */
    public static final List<Rule> MERGE_PROJECTS = List.of(new MergeProjectsRule());

    /** Spares expressions the rows that PostgreSQL spares them. That decides which errors are raised, so it always runs. */
    public static final List<Rule> LATE_EVALUATION = List.of(
            new MergeProjectsRule(),
            new MergeFiltersRule(),
            new FilterBelowProjectRule(),
            new ProjectAboveJoinRule(),
            new ProjectAboveLimitRule(),
            new SubqueryAboveLimitRule());

    /** Leaves joins next to each other, and filters next to scans. */
    public static final List<Rule> PUSHDOWN = Lists.concat(
            LATE_EVALUATION,
            List.of(
                    new ReduceOuterJoinRule(),
                    new LeftJoinToAntiJoinRule(),
                    new FilterIntoJoinRule(),
                    new FilterBelowUnionRule(),
                    new FilterBelowGroupsRule(),
                    new ReduceOuterInputRule(),
                    new JoinConditionIntoInputsRule(),
                    new SingleJoinToLeftJoinRule(),
                    new MergeUnionsRule(),
                    new ExtremesFromIndexRule(),
                    new SplitDistinctAggregateRule()));

    public static final List<Rule> GROUPING_ON_KEYS = List.of(new RemoveAggregateOnKeyRule());

    /** For after decorrelation, which handles an aggregate better than a join of several. */
    public static final List<Rule> DISTINCT_CALLS =
            List.of(new GroupByDistinctColumnRule(), new SeparateDistinctCallsRule(), new SplitDistinctAggregateRule());

    private Rewrites() {}
}
