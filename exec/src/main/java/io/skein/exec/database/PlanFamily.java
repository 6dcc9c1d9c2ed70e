package io.skein.exec.database;

import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.core.function.Environment;
import io.skein.core.plan.StatementPlan;
import io.skein.core.transaction.Transaction;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Bytes;
import io.skein.planner.estimate.ExpectedRanges;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is known of some statements that differ only in constants.
 *
 * @param model the plan of the first statement
 * @param constants those of the first statement
 * @param varying the constants that have differed since
 * @param shared takes those as parameters; null if none has differed, or if parameters made the plan worse
 */
public record PlanFamily(
        Member model,
        List<Expr.Constant> constants,
        BitSet varying,
        @Nullable Shared shared) {
    /**
     * The plan of one statement.
     *
     * @param constants what a shared plan takes as its parameters; empty if the plan is the statement's own
     */
    public record Member(CachedPlan plan, List<Expr.Constant> constants) {}

    /**
     * A plan that is right for any constants, and good for those that select about as many rows as it expects.
     *
     * @param misses how many statements have needed a different plan
     */
    public record Shared(CachedPlan plan, ExpectedRanges ranges, int misses) {
        /** This plan with a statement's constants, or null if the statement needs a plan of its own. */
        public @Nullable Member take(List<Expr.Constant> constants, Environment environment) {
            StatementPlan statement = plan.plan();
            List<Expr.Constant> values = typed(constants, statement.parameterTypes(), environment);
            return values != null
                            && ranges.admit(values, statement.root().output().cost())
                            && fit(values, statement.parameterCasts(), environment)
                    ? new Member(plan, values)
                    : null;
        }
    }

    /** A family of one statement. */
    public PlanFamily(Member model, List<Expr.Constant> constants) {
        this(model, constants, new BitSet(), null);
    }

    public PlanFamily with(BitSet nowVarying, @Nullable Shared nowShared) {
        return new PlanFamily(model, constants, nowVarying, nowShared);
    }

    public boolean suits(Transaction transaction) {
        return model.plan.suits(transaction) && (shared == null || shared.plan.suits(transaction));
    }

    /** The constants with each quoted literal read as its parameter's type, or null if one is no value of that type. */
    @SuppressWarnings("ReferenceEquality") // The list is copied only if it has to change.
    public static @Nullable List<Expr.Constant> typed(
            List<Expr.Constant> constants, List<SqlType> types, Environment environment) {
        List<Expr.Constant> values = constants;
        try {
            for (int slot = 0; slot < constants.size(); slot++) {
                Expr.Constant constant = constants.get(slot);
                if (constant.type().equals(BuiltinTypes.UNKNOWN) && constant.value() instanceof Bytes text) {
                    SqlType type = types.get(slot);
                    values = values == constants ? new ArrayList<>(constants) : values;
                    values.set(
                            slot, new Expr.Constant(environment.textForm(type).parse(text.toString()), type));
                }
            }
            return values;
        } catch (SqlError leftToTheBinder) {
            return null;
        }
    }

    /** A literal that does not fit its column must fail even if no row is read, and only planning does that. */
    private static boolean fit(List<Expr.Constant> values, List<Expr.Parameter> casts, Environment environment) {
        try {
            for (Expr.Parameter cast : casts) {
                Expr.Constant value = values.get(cast.slot());
                String text = environment.textForm(value.type()).print(Objects.requireNonNull(value.value()));
                environment.textForm(cast.type()).parse(text);
            }
            return true;
        } catch (SqlError leftToThePlanner) {
            return false;
        }
    }
}
