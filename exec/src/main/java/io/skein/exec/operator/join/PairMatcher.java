package io.skein.exec.operator.join;

import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.expr.evaluate.Selector;
import io.skein.core.expr.evaluate.SubsetEvaluator;
import io.skein.core.plan.JoinCondition;
import io.skein.core.plan.JoinKind;
import io.skein.core.plan.Plan;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which of some pairs of rows match, and records that for their left rows. */
final class PairMatcher {
    private final JoinKind kind;
    private final Selector condition;
    private final @Nullable SubsetEvaluator markTest;
    private final BitSet columns;

    /** For pairs that are known to agree in all but these of the join's keys. */
    PairMatcher(Plan.Join plan, List<JoinCondition.Key> keysToCompare, Bindings bindings) {
        List<SqlType> types = typesOfPairs(plan);
        int leftWidth = plan.left().types().size();
        List<Expr> terms = new ArrayList<>();
        for (JoinCondition.Key key : keysToCompare) {
            terms.add(new Expr.Compare(
                    key.comparison(), column(key.left(), types), column(leftWidth + key.right(), types)));
        }
        terms.addAll(plan.condition().residual().conjuncts());
        Expr test = plan.condition().test();
        this.kind = plan.kind();
        this.condition = Evaluators.selector(Expr.all(terms), bindings);
        this.markTest = test.equals(Expr.Constant.TRUE) ? null : new SubsetEvaluator(test, bindings);
        this.columns = Expr.all(terms).columns();
        this.columns.or(test.columns());
    }

    static List<SqlType> typesOfPairs(Plan.Join plan) {
        return Stream.concat(plan.left().types().stream(), plan.right().types().stream())
                .toList();
    }

    /** The columns of a pair that the test reads. */
    BitSet columns() {
        return columns;
    }

    /** Writes the numbers of the pairs that meet the condition, and returns how many. */
    int select(Batch pairs, int[] leftRows, LeftMatches matches, int[] selected) {
        int count = condition.select(pairs, selected);
        if (count > 0 && markTest != null) {
            LongVector truth = (LongVector) markTest.evaluate(pairs, selected, count);
            for (int i = 0; i < count; i++) {
                if (truth.isNull(i)) {
                    matches.doubt(leftRows[selected[i]]);
                } else if (truth.values()[i] == 1) {
                    matches.match(leftRows[selected[i]]);
                }
            }
        } else if (kind.testsLeft() || kind.keepsUnmatchedLeft()) {
            for (int i = 0; i < count; i++) {
                matches.match(leftRows[selected[i]]);
            }
        }
        return count;
    }

    private static Expr column(int index, List<SqlType> types) {
        return new Expr.Column(index, types.get(index));
    }
}
