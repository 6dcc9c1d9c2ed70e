package io.skein.core.expr;

import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Volatility;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression over the columns of one row. */
public sealed interface Expr {
    SqlType type();

    /** The expressions directly below that read the same row. */
    default List<Expr> operands() {
        return List.of();
    }

    /** The conjunction of these, of which there may be any number. */
    static Expr all(List<Expr> terms) {
        return terms.isEmpty() ? Constant.TRUE : terms.size() == 1 ? terms.get(0) : new And(terms);
    }

    /** The terms that must all be true for this to be. */
    default List<Expr> conjuncts() {
        return this instanceof And and ? and.operands() : equals(Constant.TRUE) ? List.of() : List.of(this);
    }

    /** The columns that this reads. */
    default BitSet columns() {
        BitSet columns = new BitSet();
        addColumnsTo(columns);
        return columns;
    }

    private void addColumnsTo(BitSet columns) {
        if (this instanceof Column column) {
            columns.set(column.index());
        }
        for (Expr operand : operands()) {
            operand.addColumnsTo(columns);
        }
    }

    /** Whether it has more than so many levels. It looks no further down than that. */
    default boolean isTallerThan(int levels) {
        if (levels == 0) {
            return true;
        }
        for (Expr operand : operands()) {
            if (operand.isTallerThan(levels - 1)) {
                return true;
            }
        }
        return false;
    }

    /** The volatility of the most volatile part. A parameter counts as stable. */
    default Volatility volatility() {
        Volatility most = this instanceof Call call
                ? call.function().volatility()
                : this instanceof Parameter ? Volatility.STABLE : Volatility.IMMUTABLE;
        for (Expr operand : operands()) {
            Volatility other = operand.volatility();
            most = other.compareTo(most) > 0 ? other : most;
        }
        return most;
    }

    /** Whether it has one value for all the rows of a run: it reads no column, and calls nothing volatile. */
    default boolean isFixed() {
        return columns().isEmpty() && volatility().compareTo(Volatility.STABLE) <= 0;
    }

    default boolean isNullConstant() {
        return this instanceof Constant constant && constant.value() == null;
    }

    /** An expression of type boolean. */
    sealed interface Condition extends Expr {
        @Override
        default SqlType type() {
            return BuiltinTypes.BOOLEAN;
        }
    }

    /** A column of the input, from 0. */
    record Column(int index, SqlType type) implements Expr {}

    /** A datum. */
    record Constant(@Nullable Object value, SqlType type) implements Expr {
        public static final Expr TRUE = new Constant(1L, BuiltinTypes.BOOLEAN);
        public static final Expr FALSE = new Constant(0L, BuiltinTypes.BOOLEAN);
    }

    /** A datum known only at run time. Bind parameters take the first slots; subqueries and outer rows the rest. */
    record Parameter(int slot, SqlType type) implements Expr {}

    /** A function, an operator or a cast. */
    record Call(ScalarFunction function, List<Expr> operands, SqlType type) implements Expr {}

    /** Compares values of one kind; integers may differ in width, as may floats, and text may meet varchar. */
    record Compare(Comparison comparison, Expr left, Expr right) implements Condition {
        @Override
        public List<Expr> operands() {
            return List.of(left, right);
        }
    }

    /** Each operand is evaluated only for the rows that those before it leave open. */
    record And(List<Expr> operands) implements Condition {}

    /** Each operand is evaluated only for the rows that those before it leave open. */
    record Or(List<Expr> operands) implements Condition {}

    /** Three-valued negation. */
    record Not(Expr operand) implements Condition {
        @Override
        public List<Expr> operands() {
            return List.of(operand);
        }
    }

    /** {@code IS NULL}. */
    record IsNull(Expr operand) implements Condition {
        @Override
        public List<Expr> operands() {
            return List.of(operand);
        }
    }

    /** {@code IN} over datums of the operand's type, of which some may be NULL. */
    record In(Expr operand, List<@Nullable Object> values) implements Condition {
        @Override
        public List<Expr> operands() {
            return List.of(operand);
        }
    }

    /**
     * {@code value op ANY (array)} or {@code ALL}.
     *
     * @param test reads the value as column 0 and an element as column 1
     */
    record Quantified(Expr value, Expr array, Expr test, boolean all) implements Condition {
        @Override
        public List<Expr> operands() {
            return List.of(value, array);
        }
    }

    /** The operands are pairs of a condition and a result, and then the {@code ELSE}. Only what is chosen is evaluated. */
    record Case(List<Expr> operands, SqlType type) implements Expr {}

    /** Each operand is evaluated only for the rows that are still NULL. */
    record Coalesce(List<Expr> operands, SqlType type) implements Expr {}
}
