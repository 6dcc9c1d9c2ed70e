package io.skein.core.function.aggregate;

import io.skein.core.function.AggregateFunction;
import io.skein.core.function.CallSite;
import io.skein.core.function.Signature;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypePattern;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** One overload of an aggregate: its signature beside what computes it. */
record Aggregate(
        Signature signature,
        boolean isOrderedSet,
        UnaryOperator<List<SqlType>> states,
        BiFunction<CallSite, StateTable, Accumulator> accumulators)
        implements AggregateFunction {
    static Aggregate of(
            Signature signature, List<SqlType> state, BiFunction<CallSite, StateTable, Accumulator> accumulators) {
        return new Aggregate(signature, false, arguments -> state, accumulators);
    }

    /** One whose state is a value of its argument's type. */
    static Aggregate folding(
            String name, TypePattern type, BiFunction<CallSite, StateTable, Accumulator> accumulators) {
        return new Aggregate(
                Signature.of(name, type, type),
                false,
                arguments -> List.of(arguments.get(0).withoutModifiers()),
                accumulators);
    }

    @Override
    public List<SqlType> stateTypes(List<SqlType> arguments) {
        return states.apply(arguments);
    }

    @Override
    public String toString() {
        return signature.name();
    }
}
