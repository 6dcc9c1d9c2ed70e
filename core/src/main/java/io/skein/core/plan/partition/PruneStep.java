package io.skein.core.plan.partition;

import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.function.Volatility;
import io.skein.core.type.SqlType;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.array.ArrayValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is true of the key columns of every row that a scan wants. Columns count by their position in the table. */
public sealed interface PruneStep {
    /** Rules out nothing. */
    PruneStep KEEP_ALL = new And(List.of());

    /** Rules out everything. */
    PruneStep KEEP_NONE = new Or(List.of());

    static PruneStep and(List<PruneStep> steps) {
        List<PruneStep> useful =
                steps.stream().filter(step -> !step.equals(KEEP_ALL)).toList();
        return useful.size() == 1 ? useful.get(0) : new And(useful);
    }

    static PruneStep or(List<PruneStep> steps) {
        return steps.contains(KEEP_ALL) ? KEEP_ALL : new Or(steps);
    }

    /** All of the steps hold. */
    record And(List<PruneStep> steps) implements PruneStep {}

    /** At least one of the steps holds. */
    record Or(List<PruneStep> steps) implements PruneStep {}

    /** The column has one of these values. */
    record Known(int position, KeySet values) implements PruneStep {}

    /**
     * {@code column comparison value}, for a value that is the same for all rows. If its type is wider than the column's,
     * the column is compared as cast to that.
     *
     * @param array if not null, the value reads an element of this as its column 1
     * @param all whether the comparison holds for all elements, and not just for one
     */
    record Compare(
            Expr.Column column,
            Comparison comparison,
            Expr value,
            @Nullable Expr array,
            boolean all) implements PruneStep {
        public Compare(Expr.Column column, Comparison comparison, Expr value) {
            this(column, comparison, value, null, false);
        }

        /** A comparison with each of some datums. */
        public static Compare each(
                Expr.Column column,
                Comparison comparison,
                SqlType type,
                List<? extends @Nullable Object> datums,
                boolean all) {
            Expr array = new Expr.Constant(ArrayValue.of(type, datums), ArrayType.of(type));
            return new Compare(column, comparison, new Expr.Column(1, type), array, all);
        }

        public boolean isConstant() {
            return value.volatility() == Volatility.IMMUTABLE
                    && (array == null || array.volatility() == Volatility.IMMUTABLE);
        }

        /** The step for the values as they are now. */
        public PruneStep evaluate(Bindings bindings) {
            return new Known(column.index(), new ComparedValues(this, bindings).evaluate());
        }
    }
}
