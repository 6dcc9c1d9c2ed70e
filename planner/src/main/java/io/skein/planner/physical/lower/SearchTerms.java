package io.skein.planner.physical.lower;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Expr;
import io.skein.core.plan.JoinSearch;
import io.skein.core.type.key.OrderSummaries;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.ImpliedBounds;
import io.skein.planner.logical.JoinEquality;
import io.skein.planner.logical.Terms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;

/** Finds the {@link JoinSearch} in a join's condition: inequalities between its sides, or an OR of such tests and equalities. */
final class SearchTerms {
    /** Each arm needs an index of its own. */
    private static final int MOST_ARMS = 8;

    private final int leftWidth;
    private final boolean flipped;

    /** @param flipped whether the logical right side is the search's left one */
    SearchTerms(int leftWidth, boolean flipped) {
        this.leftWidth = leftWidth;
        this.flipped = flipped;
    }

    /** @param keys the equalities that the join has as keys, which every arm repeats */
    JoinSearch find(List<JoinSearch.Equality> keys, List<RexNode> conjuncts) {
        List<RexNode> usable =
                conjuncts.stream().filter(Effects::isDeterministic).toList();
        List<JoinSearch.Bound> common = bounds(usable);
        List<List<JoinSearch.Arm>> searches = new ArrayList<>();
        if (!common.isEmpty()) {
            searches.add(List.of(new JoinSearch.Arm(keys, narrowest(common))));
        }
        for (RexNode conjunct : usable) {
            List<RexNode> disjuncts = RelOptUtil.disjunctions(conjunct);
            List<JoinSearch.Arm> arms = disjuncts.stream()
                    .flatMap(disjunct -> arm(disjunct).stream())
                    .map(arm -> new JoinSearch.Arm(
                            Lists.concat(keys, arm.equalities()), narrowest(Lists.concat(arm.bounds(), common))))
                    .toList();
            if (arms.size() == disjuncts.size()
                    && arms.size() > 1
                    && arms.size() <= MOST_ARMS
                    && disjuncts.stream()
                            .anyMatch(disjunct -> linkingArm(disjunct).isPresent())) {
                searches.add(arms);
            }
        }
        return searches.stream()
                .max(Comparator.comparingInt(SearchTerms::narrowness))
                .map(JoinSearch::new)
                .orElse(JoinSearch.NONE);
    }

    /** An equality is taken to leave fewer pairs than any bounds, and a search is as good as its worst arm. */
    private static int narrowness(List<JoinSearch.Arm> arms) {
        return arms.stream()
                .mapToInt(arm -> arm.equalities().size() * (JoinSearch.Arm.MOST_BOUNDS + 1)
                        + arm.bounds().size())
                .min()
                .orElseThrow();
    }

    /**
     * A test on one side, as in {@code rule.country IS NULL OR rule.country = sale.country}, is searched as an equality of
     * its result with a TRUE on the other side.
     */
    private Optional<JoinSearch.Arm> arm(RexNode disjunct) {
        if (!readsOnly(disjunct, true) && !readsOnly(disjunct, false)) {
            return linkingArm(disjunct);
        }
        Expr test = operand(disjunct, List.of()).value();
        JoinSearch.Equality passes = readsOnly(disjunct, !flipped)
                ? new JoinSearch.Equality(test, Expr.Constant.TRUE)
                : new JoinSearch.Equality(Expr.Constant.TRUE, test);
        return Optional.of(new JoinSearch.Arm(List.of(passes), List.of()));
    }

    /** Of the tests that compare the two sides. */
    private Optional<JoinSearch.Arm> linkingArm(RexNode disjunct) {
        List<RexNode> conjuncts = Terms.conjuncts(disjunct);
        List<JoinSearch.Equality> equalities = conjuncts.stream()
                .flatMap(conjunct -> JoinEquality.of(conjunct, leftWidth).stream())
                .filter(equality -> !equality.nullsEqual())
                .map(equality -> new JoinSearch.Equality(
                        Scalars.toExpr(flipped ? equality.right() : equality.left()),
                        Scalars.toExpr(flipped ? equality.left() : equality.right())))
                .toList();
        List<JoinSearch.Bound> bounds = bounds(conjuncts);
        return equalities.isEmpty() && bounds.isEmpty()
                ? Optional.empty()
                : Optional.of(new JoinSearch.Arm(equalities, narrowest(bounds)));
    }

    private List<JoinSearch.Bound> bounds(List<RexNode> conjuncts) {
        return conjuncts.stream()
                .flatMap(conjunct -> Lists.plus(ImpliedBounds.of(conjunct), conjunct).stream())
                .flatMap(conjunct -> bound(conjunct).stream())
                .toList();
    }

    /** Two bounds that close one value in from both sides leave the fewest pairs. */
    private static List<JoinSearch.Bound> narrowest(List<JoinSearch.Bound> bounds) {
        for (JoinSearch.Bound first : bounds) {
            for (JoinSearch.Bound second : bounds) {
                if (first.rightIsGreater() != second.rightIsGreater()
                        && (first.left().value().equals(second.left().value())
                                || first.right().value().equals(second.right().value()))) {
                    return List.of(first, second);
                }
            }
        }
        return bounds.stream().limit(JoinSearch.Arm.MOST_BOUNDS).toList();
    }

    /** Of an inequality, which may be ORed with tests that its operands are NULL. */
    private Optional<JoinSearch.Bound> bound(RexNode conjunct) {
        List<RexNode> nullable = new ArrayList<>();
        List<RexNode> tests = new ArrayList<>();
        for (RexNode disjunct : RelOptUtil.disjunctions(conjunct)) {
            if (disjunct.isA(SqlKind.IS_NULL)) {
                nullable.addAll(Terms.operands(disjunct));
            } else {
                tests.add(disjunct);
            }
        }
        if (tests.size() != 1 || !tests.get(0).isA(SqlKind.ORDER_COMPARISON)) {
            return Optional.empty();
        }
        List<RexNode> sides = Terms.operands(tests.get(0));
        int first = readsOnly(sides.get(0), !flipped) ? 0 : 1;
        RexNode left = sides.get(first);
        RexNode right = sides.get(1 - first);
        if (!readsOnly(left, !flipped)
                || !readsOnly(right, flipped)
                || !sides.containsAll(nullable)
                || !OrderSummaries.agree(Types.sqlType(left.getType()), Types.sqlType(right.getType()))) {
            return Optional.empty();
        }
        boolean ascends = tests.get(0).isA(Set.of(SqlKind.LESS_THAN, SqlKind.LESS_THAN_OR_EQUAL));
        return Optional.of(
                new JoinSearch.Bound(operand(left, nullable), operand(right, nullable), ascends == (first == 0)));
    }

    private JoinSearch.Operand operand(RexNode term, List<RexNode> nullable) {
        RexNode own = readsOnly(term, true) ? term : Terms.shift(term, -leftWidth);
        return new JoinSearch.Operand(Scalars.toExpr(own), nullable.contains(term));
    }

    private boolean readsOnly(RexNode term, boolean logicalLeft) {
        ImmutableBitSet columns = Terms.columns(term);
        return !columns.isEmpty() && (logicalLeft ? columns.length() <= leftWidth : columns.nth(0) >= leftWidth);
    }
}
