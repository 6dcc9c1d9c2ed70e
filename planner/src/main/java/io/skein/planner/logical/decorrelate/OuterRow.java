package io.skein.planner.logical.decorrelate;

import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.plan.Plan.Correlate.Binding;
import io.skein.planner.calcite.algebra.DistinctOn;
import io.skein.planner.calcite.algebra.Limit;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.logical.ImpliedBounds;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import io.skein.planner.logical.Windowed;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexDynamicParam;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;

/** The left side of a dependent join, as its subquery sees it. */
final class OuterRow {
    private final RelNode rows;
    private final ImmutableBitSet slots;
    private final Map<Integer, Integer> columnOfSlot;

    /** An inequality between a term of the inner row and one of the outer row. */
    record Bound(RexNode inner, Comparison comparison, RexNode outer) {}

    OuterRow(KindedJoin join) {
        this.rows = join.getLeft();
        this.slots = join.slots();
        this.columnOfSlot = join.bindings().stream().collect(Collectors.toMap(Binding::slot, Binding::column));
    }

    RelNode rows() {
        return rows;
    }

    boolean isReadBy(RexNode term) {
        return Terms.readsAny(term, slots);
    }

    boolean isReadBy(RelNode tree) {
        return Nodes.readsAny(tree, slots);
    }

    /** The values of the outer row that the terms read, each once. */
    List<RexNode> parametersIn(List<RexNode> terms) {
        return terms.stream().flatMap(this::parametersIn).distinct().toList();
    }

    /** Terms of the subquery over a joined row, in which the outer and the inner columns start at these positions. */
    List<RexNode> joined(List<RexNode> terms, int outerStart, int innerStart) {
        return terms.stream()
                .map(term -> Terms.replaceLeaves(term, leaf -> {
                    Integer column =
                            leaf instanceof RexDynamicParam parameter ? columnOfSlot.get(parameter.getIndex()) : null;
                    return column == null
                            ? Terms.shift(leaf, innerStart)
                            : Terms.shift(Terms.column(rows, column), outerStart);
                }))
                .toList();
    }

    /** Terms of the subquery over the outer columns and then the inner ones. */
    List<RexNode> joined(List<RexNode> terms) {
        return joined(terms, 0, Nodes.width(rows));
    }

    /** In a conjunct {@code inner = outer} or its {@code IS NOT DISTINCT FROM}, the position of the inner operand; else -1. */
    int innerOperand(RexNode conjunct) {
        return conjunct.isA(SqlKind.EQUALS) || conjunct.isA(SqlKind.IS_NOT_DISTINCT_FROM) ? innerSide(conjunct) : -1;
    }

    /** The conjunct as a bound, if it is one. */
    Optional<Bound> bound(RexNode conjunct) {
        int inner = conjunct.isA(SqlKind.ORDER_COMPARISON) ? innerSide(conjunct) : -1;
        if (inner < 0 || !(Scalars.toExpr(conjunct) instanceof Expr.Compare compare)) {
            return Optional.empty();
        }
        List<RexNode> sides = Terms.operands(conjunct);
        Comparison comparison =
                inner == 0 ? compare.comparison() : compare.comparison().mirrored();
        return Optional.of(new Bound(sides.get(inner), comparison, sides.get(1 - inner)));
    }

    /** Whether a join can look up the inner rows by this conjunct, although it is no equality. */
    boolean isSearchable(RexNode conjunct) {
        if (!conjunct.isA(SqlKind.OR)) {
            return bound(conjunct).isPresent() || meets(conjunct);
        }
        return Terms.operands(conjunct).stream()
                .allMatch(arm -> Terms.conjuncts(arm).stream()
                        .anyMatch(test -> (test.isA(SqlKind.EQUALS) && innerSide(test) >= 0)
                                || bound(test).isPresent()));
    }

    /** Whether the conjunct says that a range of the inner row meets one of the outer row. */
    boolean meets(RexNode conjunct) {
        return ImpliedBounds.of(conjunct).stream()
                .flatMap(implied -> Terms.operands(implied).stream())
                .anyMatch(test -> bound(test).isPresent());
    }

    /** Whether a second run of the outer side surely yields the same rows. Which of tied rows come first is left open. */
    boolean isRepeatable() {
        return !Nodes.any(
                rows,
                node -> node instanceof Windowed
                        || node instanceof DistinctOn
                        || (node instanceof Limit limit
                                && !Nodes.terms(limit).stream().allMatch(Terms.NO_BIGINT::equals)));
    }

    private Stream<RexNode> parametersIn(RexNode term) {
        return term instanceof RexDynamicParam && isReadBy(term)
                ? Stream.of(term)
                : Terms.operands(term).stream().flatMap(this::parametersIn);
    }

    private int innerSide(RexNode comparison) {
        List<RexNode> sides = Terms.operands(comparison);
        for (int inner = 0; inner < 2; inner++) {
            RexNode outer = sides.get(1 - inner);
            if (!isReadBy(sides.get(inner))
                    && !Terms.isInvariant(sides.get(inner))
                    && isReadBy(outer)
                    && Terms.isInvariant(outer)) {
                return inner;
            }
        }
        return -1;
    }
}
