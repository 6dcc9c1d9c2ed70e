package io.skein.core.expr.evaluate;

import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code value op ANY (array)} and {@code ALL}: runs the test over the elements of one row's array at a time. */
final class QuantifiedEvaluator implements Evaluator {
    private final Evaluator value;
    private final Evaluator array;
    private final Evaluator test;
    private final boolean all;
    private final boolean membership;
    private final SqlType elementType;
    private final Batch pairs;
    private final Selection repeats = new Selection();
    private final LongVector result = new LongVector();

    private @Nullable Object searchedArray;
    private @Nullable ValueSet searched;

    QuantifiedEvaluator(Expr.Quantified expr, Evaluator value, Evaluator array, Evaluator test) {
        this.value = value;
        this.array = array;
        this.test = test;
        this.all = expr.all();
        this.membership = !all
                && expr.test() instanceof Expr.Compare compare
                && compare.comparison() == Comparison.EQUAL
                && compare.left() instanceof Expr.Column
                && compare.right() instanceof Expr.Column;
        this.elementType = expr.array().type().elementType();
        this.pairs = Batch.of(List.of(expr.value().type(), elementType));
    }

    @Override
    public Vector evaluate(Batch batch) {
        Vector values = value.evaluate(batch);
        BytesVector arrays = (BytesVector) array.evaluate(batch);
        ValueSet set = membership && arrays.isConstant() && !arrays.isNull(0) ? setOf(arrays) : null;
        if (set != null) {
            return set.test(values, batch.size());
        }
        result.reset(batch.size());
        result.addNulls(arrays, batch.size());
        for (int row = 0; row < batch.size(); row++) {
            if (!arrays.isNull(row)) {
                testElements(values, arrays, row);
            }
        }
        return result;
    }

    /** The elements of a constant array, arranged once for all the batches that bring it; null if it has none. */
    private @Nullable ValueSet setOf(BytesVector arrays) {
        Object current = arrays.get(0);
        if (!Objects.equals(current, searchedArray)) {
            Vector elements = Vector.of(elementType);
            int count = ArrayValue.unpack(arrays, 0, elements);
            searched = count == 0 ? null : new ValueSet(elementType, elements, count);
            searchedArray = current;
        }
        return searched;
    }

    private void testElements(Vector values, BytesVector arrays, int row) {
        long settling = all ? 0 : 1;
        int count = ArrayValue.unpack(arrays, row, pairs.column(1));
        result.values()[row] = settling ^ 1;
        if (count == 0) {
            return;
        }
        pairs.column(0).gather(values, repeats.repeated(row, count), count);
        LongVector truth = (LongVector) test.evaluate(pairs.withSize(count));
        boolean unknown = false;
        for (int i = 0; i < count; i++) {
            if (truth.isNull(i)) {
                unknown = true;
            } else if (truth.values()[i] == settling) {
                result.values()[row] = settling;
                return;
            }
        }
        if (unknown) {
            result.setNull(row);
        }
    }
}
