package io.skein.core.function.aggregate;

import io.skein.core.function.AggregateFunction;
import io.skein.core.function.CallSite;
import io.skein.core.function.FunctionProperty;
import io.skein.core.function.Signature;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypePattern;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** One overload of an aggregate: its signature beside what computes it. */
record Aggregate(
        Signature signature,
        Set<FunctionProperty> properties,
        UnaryOperator<List<SqlType>> states,
        BiFunction<CallSite, StateTable, Accumulator> accumulators)
        implements AggregateFunction {
    static Aggregate of(
            Signature signature, List<SqlType> state, BiFunction<CallSite, StateTable, Accumulator> accumulators) {
        return new Aggregate(signature, Set.of(), arguments -> state, accumulators);
    }

    /** One whose state is a value of its argument's type. */
    static Aggregate folding(
            String name, TypePattern type, BiFunction<CallSite, StateTable, Accumulator> accumulators) {
        return new Aggregate(
                Signature.of(name, type, type),
                Set.of(FunctionProperty.FOLDS),
                arguments -> List.of(arguments.get(0).withoutModifiers()),
                accumulators);
    }

    Aggregate with(FunctionProperty property) {
        Set<FunctionProperty> more = EnumSet.of(property);
        more.addAll(properties);
        return new Aggregate(signature, Set.copyOf(more), states, accumulators);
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
