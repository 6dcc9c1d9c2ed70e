package io.skein.core.expr.evaluate;

import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A disjunction that compares one expression with values which are known only at run time, as {@code IN (?, ?, …)}
 * does. It searches a set, which it builds again when the values change.
 */
final class ParameterListEvaluator implements Evaluator {
    /** Fewer comparisons cost less than the set. */
    private static final int SHORTEST = 3;

    private final SqlType type;
    private final Evaluator operand;
    private final Evaluator[] items;
    private final @Nullable Object[] datums;
    private @Nullable ValueSet set;

    ParameterListEvaluator(Expr.Or list, Bindings bindings) {
        Expr searched = list.operands().get(0).operands().get(0);
        this.type = searched.type();
        this.operand = Evaluators.compile(searched, bindings);
        this.items = list.operands().stream()
                .map(equality -> Evaluators.compile(equality.operands().get(1), bindings))
                .toArray(Evaluator[]::new);
        this.datums = new Object[items.length];
    }

    static boolean serves(Expr.Or list) {
        return list.operands().size() >= SHORTEST
                && list.operands().get(0) instanceof Expr.Compare first
                && !first.left().volatility().isAtLeast(Volatility.VOLATILE)
                && list.operands().stream().allMatch(term -> isItem(term, first.left()));
    }

    @Override
    public Vector evaluate(Batch batch) {
        for (int i = 0; i < items.length; i++) {
            Object datum = items[i].value();
            if (!Objects.equals(datum, datums[i])) {
                datums[i] = datum;
                set = null;
            }
        }
        if (set == null) {
            set = new ValueSet(type, Arrays.asList(datums));
        }
        return set.test(operand.evaluate(batch), batch.size());
    }

    private static boolean isItem(Expr term, Expr searched) {
        return term instanceof Expr.Compare compare
                && compare.comparison() == Comparison.EQUAL
                && isDatum(compare.right())
                && searched.type().ordersLike(compare.right().type())
                && compare.left().equals(searched);
    }

    /** All are computed for every batch, so none may be a call that can fail. */
    private static boolean isDatum(Expr item) {
        return item instanceof Expr.Call call
                ? call.function().total()
                        && !call.function().volatility().isAtLeast(Volatility.VOLATILE)
                        && call.operands().stream().allMatch(ParameterListEvaluator::isDatum)
                : item instanceof Expr.Parameter || item instanceof Expr.Constant;
    }
}
