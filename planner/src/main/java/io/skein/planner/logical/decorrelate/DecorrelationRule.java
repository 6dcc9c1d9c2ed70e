package io.skein.planner.logical.decorrelate;

import io.skein.planner.calcite.algebra.ColumnScan;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.estimate.Estimator;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;

/** A rule for a dependent join. None fires on a volatile subquery, or where running it for each row is cheap. */
public abstract class DecorrelationRule extends Rule {
    /** A table is read through an index if it has this many rows for each look-up. */
    private static final double ROWS_PER_LOOKUP = 50;

    private static final double PARTITION_LOOKUPS = 8;

    /** Sorting a table costs about as much as scanning it so many times. */
    static final double RUNS_PER_SORT = 100;

    final Estimator estimator;

    DecorrelationRule(Estimator estimator) {
        super(operand -> operand.operand(KindedJoin.class)
                .predicate(KindedJoin::isDependent)
                .anyInputs());
        this.estimator = estimator;
    }

    public static List<Rule> all(Estimator estimator) {
        return List.of(new OneRowSubqueryToProjectRule(estimator), new SubqueryToJoinRule(estimator));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        KindedJoin join = call.rel(0);
        OuterRow outer = new OuterRow(join);
        return Effects.isDeterministic(join.getRight())
                && !Nodes.any(join.getRight(), node -> node instanceof Filter filter && isCheapLookup(filter, outer));
    }

    /** The conditions that read no inner column: the subquery is not run for an outer row that fails one. */
    static List<RexNode> guardsOf(Lifted top) {
        return top.conditions().stream().filter(Terms::isInvariant).toList();
    }

    /** Whether a join on these conditions is both safe and faster than a nested loop. */
    boolean shouldJoinOn(List<RexNode> conditions, List<RexNode> guards, OuterRow outer) {
        return isSafeToJoinOn(conditions, guards, outer) || isWorthSearching(conditions, outer);
    }

    /** A join computes its keys for all outer rows, so none may fail behind a guard. */
    private static boolean isSafeToJoinOn(List<RexNode> conditions, List<RexNode> guards, OuterRow outer) {
        List<RexNode> keys = conditions.stream()
                .filter(condition -> outer.innerOperand(condition) >= 0)
                .toList();
        boolean guarded = !guards.isEmpty() || conditions.stream().anyMatch(Terms::isInvariant);
        return !keys.isEmpty() && (!guarded || Effects.isHarmless(keys));
    }

    /** Without keys, a join has to sort the inner rows first, which pays only for many outer rows. */
    private boolean isWorthSearching(List<RexNode> conditions, OuterRow outer) {
        return conditions.stream().noneMatch(condition -> outer.innerOperand(condition) >= 0)
                && conditions.stream().anyMatch(outer::isSearchable)
                && estimator.rows(outer.rows()) >= RUNS_PER_SORT;
    }

    private boolean isCheapLookup(Filter filter, OuterRow outer) {
        if (!(filter.getInput() instanceof ColumnScan scan)) {
            return false;
        }
        Set<Integer> indexed = scan.searchableColumns();
        List<RexNode> conjuncts = Terms.conjuncts(filter.getCondition());
        boolean keyed = conjuncts.stream().anyMatch(conjunct -> outer.innerOperand(conjunct) >= 0);
        return conjuncts.stream()
                        .filter(conjunct -> !conjunct.isA(SqlKind.IS_NOT_DISTINCT_FROM))
                        .flatMap(conjunct -> outer.innerOperand(conjunct) >= 0
                                ? Stream.of(Terms.operands(conjunct).get(outer.innerOperand(conjunct)))
                                : outer.bound(conjunct).stream()
                                        .filter(bound -> !keyed)
                                        .map(OuterRow.Bound::inner))
                        .anyMatch(inner -> indexed.contains(Terms.columnOf(inner)))
                && estimator.rows(outer.rows()) < affordableLookups(scan);
    }

    /** A look-up without an index reads a whole partition. */
    private double affordableLookups(ColumnScan scan) {
        return scan.table().validIndexes().isEmpty() ? PARTITION_LOOKUPS : estimator.rows(scan) / ROWS_PER_LOOKUP;
    }
}
