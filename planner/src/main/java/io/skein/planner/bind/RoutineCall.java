package io.skein.planner.bind;

import io.skein.core.catalog.RoutineDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.function.CallSite;
import io.skein.core.function.FunctionProperty;
import io.skein.core.function.Kernel;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.SessionAccess;
import io.skein.core.function.Signature;
import io.skein.core.function.SqlFunction;
import io.skein.core.function.TableFunction;
import io.skein.core.function.Volatility;
import io.skein.core.function.family.GeneratedRows;
import io.skein.core.function.family.Row;
import io.skein.core.function.family.RowGenerator;
import io.skein.core.type.SqlType;
import io.skein.core.type.user.EnumType;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The kernels of a call of a function in {@code LANGUAGE sql} that is not inlined. The session runs the body for each row. */
record RoutineCall(RoutineDefinition routine) implements Function<CallSite, Kernel> {
    /** Makes the generators of one that returns a set. */
    record OfSet(RoutineDefinition routine) implements Function<CallSite, TableFunction.Generator> {
        @Override
        public TableFunction.Generator apply(CallSite site) {
            return new RowGenerator(site, row -> {
                List<@Nullable Object> results = call(routine, row);
                return GeneratedRows.counting(results.size(), (number, to, at) -> to[0].set(at, results.get(number)));
            });
        }
    }

    /** The function as plans know it. It may read and write tables, so only the calling thread may run it. */
    static SqlFunction of(RoutineDefinition routine, List<SqlType> arguments, SqlType result) {
        Signature signature = new Signature(routine.name().name(), List.copyOf(arguments), false, result);
        boolean strict = routine.behaviour().strict();
        return routine.returnsSet()
                ? new TableFunction(signature, List.of(), Volatility.SESSION, strict, new OfSet(routine), Set.of())
                : new ScalarFunction(signature, Volatility.SESSION, strict, false, new RoutineCall(routine));
    }

    /** The routine that a function stands for, if any. */
    static @Nullable RoutineDefinition routineOf(SqlFunction function) {
        if (function instanceof ScalarFunction scalar && scalar.kernels() instanceof RoutineCall call) {
            return call.routine;
        }
        return function instanceof TableFunction table && table.generators() instanceof OfSet set ? set.routine : null;
    }

    /** The volatility of an expression, where each routine is taken at its word. */
    static Volatility promisedVolatility(Expr expression) {
        Volatility own = Volatility.IMMUTABLE;
        if (expression instanceof Expr.Call call) {
            RoutineDefinition routine = routineOf(call.function());
            own = routine == null ? volatilityOf(call) : promiseOf(routine);
        }
        return expression.operands().stream()
                .map(RoutineCall::promisedVolatility)
                .reduce(own, Volatility::max);
    }

    /** The operands of a concatenation are casts, which speak for themselves. A label of an enum can be renamed. */
    private static Volatility volatilityOf(Expr.Call call) {
        boolean usesLabels = call.function().has(FunctionProperty.CAST)
                && holdsEnum(call.type()) != holdsEnum(call.operands().get(0).type());
        return usesLabels
                ? Volatility.STABLE
                : call.function().has(FunctionProperty.CASTS_TO_TEXT)
                        ? Volatility.IMMUTABLE
                        : call.function().volatility();
    }

    private static boolean holdsEnum(SqlType type) {
        return type instanceof EnumType || type.parts().stream().anyMatch(RoutineCall::holdsEnum);
    }

    static Volatility promiseOf(RoutineDefinition routine) {
        return switch (routine.behaviour().constancy()) {
            case IMMUTABLE -> Volatility.IMMUTABLE;
            case STABLE -> Volatility.STABLE;
            case VOLATILE -> Volatility.DISRUPTIVE;
        };
    }

    @Override
    public Kernel apply(CallSite site) {
        return Row.kernel(site, row -> {
            List<@Nullable Object> results = call(routine, row);
            row.result().set(row.index(), results.isEmpty() ? null : results.get(0));
        });
    }

    private static List<@Nullable Object> call(RoutineDefinition routine, Row row) {
        SessionAccess.RoutineRun run = row.state(first -> first.environment()
                .session()
                .prepare(
                        routine,
                        IntStream.range(0, first.count()).mapToObj(first::type).toList(),
                        first.resultType()));
        @Nullable Object[] arguments = new Object[row.count()];
        Arrays.setAll(arguments, at -> row.vector(at).get(row.index()));
        return run.call(arguments);
    }
}
