package io.skein.planner.physical.lower;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Expr;
import io.skein.core.plan.JoinCondition;
import io.skein.core.plan.JoinSearch;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.logical.JoinEquality;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import io.skein.planner.physical.OutputColumns;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.Pipelines;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;

/**
 * A join as the executor wants it: keys are columns, so each side computes those that are expressions and appends them.
 * It can be read in either direction.
 */
final class JoinSides {
    private final KindedJoin join;
    private final List<RexNode> left;
    private final List<RexNode> right;
    private final List<JoinCondition.Key> keys = new ArrayList<>();
    private final List<RexNode> residual = new ArrayList<>();
    private final boolean nullAware;

    JoinSides(KindedJoin join) {
        this.join = join;
        this.left = new ArrayList<>(Nodes.columns(join.getLeft()));
        this.right = new ArrayList<>(Nodes.columns(join.getRight()));
        for (RexNode conjunct : join.conjuncts()) {
            Optional<JoinEquality> equality =
                    join.isDependent() ? Optional.empty() : JoinEquality.of(conjunct, join.leftWidth());
            equality.ifPresentOrElse(this::addKey, () -> residual.add(conjunct));
        }
        Optional<JoinEquality> test = JoinEquality.of(join.test(), join.leftWidth())
                .filter(key -> !key.nullsEqual()
                        && !join.isDependent()
                        && join.conjuncts().isEmpty());
        test.ifPresent(this::addKey);
        this.nullAware = test.isPresent();
    }

    RelNode left() {
        return Nodes.project(join.getLeft(), left);
    }

    RelNode right() {
        return Nodes.project(join.getRight(), right);
    }

    List<JoinCondition.Key> keys() {
        return keys;
    }

    /** @param flipped whether the right side comes first */
    JoinCondition condition(boolean flipped) {
        List<JoinCondition.Key> oriented = flipped
                ? keys.stream()
                        .map(key -> new JoinCondition.Key(
                                /* left= */ key.right(), /* right= */ key.left(), key.nullsEqual()))
                        .toList()
                : keys;
        Expr test = nullAware ? Expr.Constant.TRUE : expression(join.test(), flipped);
        return new JoinCondition(oriented, expression(Terms.and(residual), flipped), test, nullAware);
    }

    /** Beside keys that could be NULL and still match, or that are themselves the test, nothing is searched. */
    JoinSearch search(boolean flipped) {
        if (nullAware || keys.stream().anyMatch(JoinCondition.Key::nullsEqual)) {
            return JoinSearch.NONE;
        }
        List<JoinSearch.Equality> equalities = Lists.map(keys, key -> {
            Expr first = new Expr.Column(
                    key.left(), Types.sqlType(left.get(key.left()).getType()));
            Expr second = new Expr.Column(
                    key.right(), Types.sqlType(right.get(key.right()).getType()));
            return flipped ? new JoinSearch.Equality(second, first) : new JoinSearch.Equality(first, second);
        });
        return new SearchTerms(join.leftWidth(), flipped).find(equalities, Lists.concat(residual, unlessTestIsFalse()));
    }

    /** The columns of the logical join, from the physical one. */
    PhysicalRel restore(PhysicalRel joined, boolean flipped) {
        OutputColumns columns = joined.columns();
        return Pipelines.project(
                joined,
                IntStream.range(0, Nodes.width(join))
                        .map(column -> position(column, flipped && join.yieldsRight()))
                        .mapToObj(columns::reference)
                        .toList());
    }

    /**
     * A pair for which the test of a mark join is false changes nothing. The test of {@code (a, b) NOT IN (...)} is false
     * unless the values are all equal or one of them is NULL, which is an OR that can be searched.
     */
    private List<RexNode> unlessTestIsFalse() {
        List<JoinEquality> equalities = Terms.conjuncts(join.test()).stream()
                .flatMap(conjunct -> JoinEquality.of(conjunct, join.leftWidth()).stream())
                .filter(equality -> !equality.nullsEqual())
                .toList();
        if (equalities.isEmpty()) {
            return List.of();
        }
        return List.of(Terms.or(List.of(
                Terms.and(Lists.map(equalities, JoinEquality::conjunct)),
                anyIsNull(Lists.map(equalities, JoinEquality::left)),
                Terms.shift(anyIsNull(Lists.map(equalities, JoinEquality::right)), join.leftWidth()))));
    }

    /** It is no OR, whose operands would each become an arm. */
    private static RexNode anyIsNull(List<RexNode> terms) {
        return Terms.isNotTrue(Terms.and(Lists.map(terms, term -> Terms.call(SqlStdOperatorTable.IS_NOT_NULL, term))));
    }

    private Expr expression(RexNode term, boolean flipped) {
        return Scalars.toExpr(Terms.renumber(term, column -> position(column, flipped)));
    }

    private int position(int column, boolean flipped) {
        int leftWidth = join.leftWidth();
        if (column < leftWidth) {
            return flipped ? right.size() + column : column;
        }
        return column - leftWidth + (flipped ? 0 : left.size());
    }

    private void addKey(JoinEquality equality) {
        keys.add(new JoinCondition.Key(
                columnOf(equality.left(), left), columnOf(equality.right(), right), equality.nullsEqual()));
    }

    private static int columnOf(RexNode key, List<RexNode> side) {
        if (key instanceof RexInputRef column) {
            return column.getIndex();
        }
        side.add(key);
        return side.size() - 1;
    }
}
