package io.skein.exec.operator.aggregate;

import io.skein.core.plan.AggregateCall;
import io.skein.core.plan.Plan;
import io.skein.core.type.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What to compute from rows of some types.
 *
 * @param merging whether the calls' arguments are partial states
 */
record Grouping(List<SqlType> inputTypes, List<Integer> keys, List<AggregateCall> calls, boolean merging) {
    static Grouping of(Plan.Aggregate plan) {
        return new Grouping(
                plan.input().types(), plan.keys(), plan.calls(), plan.phase() == Plan.Aggregate.Phase.FINAL);
    }

    static List<Integer> columns(int from, int count) {
        return IntStream.range(from, from + count).boxed().toList();
    }

    List<SqlType> keyTypes() {
        return keys.stream().map(inputTypes::get).toList();
    }

    /** The keys, and then each call's state or its result. */
    List<SqlType> outputTypes(boolean states) {
        List<SqlType> types = new ArrayList<>(keyTypes());
        calls.forEach(call -> types.addAll(states ? call.stateTypes() : List.of(call.type())));
        return types;
    }

    /** The same calls, over the partial states that this yields. */
    Grouping overStates() {
        List<AggregateCall> mergers = new ArrayList<>();
        int column = keys.size();
        for (AggregateCall call : calls) {
            List<Integer> state = columns(column, call.stateTypes().size());
            mergers.add(plain(call, state, AggregateCall.NO_FILTER));
            column += state.size();
        }
        return new Grouping(outputTypes(true), columns(0, keys.size()), mergers, true);
    }

    /** A call's function on other columns, without DISTINCT or an order. */
    static AggregateCall plain(AggregateCall call, List<Integer> arguments, int filter) {
        return new AggregateCall(
                call.function(), call.argumentTypes(), arguments, false, filter, List.of(), call.type());
    }
}
