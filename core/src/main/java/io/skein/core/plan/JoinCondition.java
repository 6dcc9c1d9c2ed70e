package io.skein.core.plan;

import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import java.util.List;

/**
 * When two rows match. Expressions read the left columns and then the right ones.
 *
 * @param residual must be true as well
 * @param test of a {@link JoinKind#MARK} join: true for EXISTS, the comparison for IN or ANY
 * @param nullAware for a MARK join with one key and no residual: the key's equality is itself the test, as for IN
 * @param search how a hash join finds the pairs that may meet the residual
 */
public record JoinCondition(List<Key> keys, Expr residual, Expr test, boolean nullAware, JoinSearch search) {
    public JoinCondition(List<Key> keys, Expr residual, Expr test, boolean nullAware) {
        this(keys, residual, test, nullAware, JoinSearch.NONE);
    }

    public JoinCondition withSearch(JoinSearch newSearch) {
        return new JoinCondition(keys, residual, test, nullAware, newSearch);
    }

    /** Whether equal keys are all that a match needs. */
    public boolean hasOnlyKeys() {
        return residual.equals(Expr.Constant.TRUE) && test.equals(Expr.Constant.TRUE);
    }

    /** A column of each side that must be equal. Their types agree as those of a comparison do. */
    public record Key(int left, int right, boolean nullsEqual) {
        public Comparison comparison() {
            return nullsEqual ? Comparison.NOT_DISTINCT : Comparison.EQUAL;
        }
    }
}
