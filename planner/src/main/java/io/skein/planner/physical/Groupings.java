package io.skein.planner.physical;

import io.skein.core.function.AggregateFunction;
import io.skein.core.function.SqlFunction;
import io.skein.core.plan.AggregateCall;
import io.skein.core.plan.Plan;
import io.skein.core.plan.Plan.Aggregate.Phase;
import io.skein.core.setting.Setting;
import io.skein.core.type.SqlType;
import io.skein.planner.physical.cost.Work;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelCollations;

/** Makes the nodes that group rows. */
public final class Groupings {
    private Groupings() {}

    /** An aggregate in a single phase. */
    public static PhysicalRel of(
            PhysicalRel input, boolean sorted, List<Integer> keys, List<AggregateCall> calls, double groups) {
        OutputColumns columns = input.columns().select(keys);
        for (AggregateCall call : calls) {
            columns = columns.plus(OutputColumns.of(
                    text(call.function(), call.arguments(), call.distinct(), input.columns()), call.type()));
        }
        return node(input, Phase.SINGLE, sorted, keys, calls, columns, groups);
    }

    /** The same aggregate over another input. */
    public static PhysicalRel moved(PhysicalRel aggregate, PhysicalRel input) {
        Plan.Aggregate plan = aggregate.plan(Plan.Aggregate.class);
        return node(
                input, plan.phase(), plan.sorted(), plan.keys(), plan.calls(), aggregate.columns(), aggregate.rows());
    }

    /** Whether each participant can aggregate its own rows, so that only their states need combining. */
    public static boolean isSplittable(Plan.Aggregate aggregate) {
        return aggregate.phase() == Phase.SINGLE
                && aggregate.calls().stream()
                        .allMatch(call -> !call.distinct()
                                && call.order().isEmpty()
                                && !call.stateTypes().isEmpty());
    }

    /** The aggregate in two phases: a partial one in each participant, and a final one over their gathered states. */
    public static PhysicalRel split(PhysicalRel aggregate, PhysicalRel shares, UnaryOperator<PhysicalRel> collector) {
        Plan.Aggregate plan = aggregate.plan(Plan.Aggregate.class);
        List<Integer> keys = range(0, plan.keys().size());
        OutputColumns states = aggregate.columns().select(keys);
        List<AggregateCall> finalCalls = new ArrayList<>();
        for (AggregateCall call : plan.calls()) {
            List<SqlType> state = call.stateTypes();
            String name = "PARTIAL " + aggregate.columns().names().get(keys.size() + finalCalls.size());
            finalCalls.add(AggregateCall.plain(
                    call.function(), call.argumentTypes(), range(states.size(), state.size()), call.type()));
            states = states.plus(new OutputColumns(Collections.nCopies(state.size(), name), state));
        }
        double partialGroups = partialGroups(aggregate.rows(), shares);
        PhysicalRel partial =
                node(shares, Phase.PARTIAL, plan.sorted(), plan.keys(), plan.calls(), states, partialGroups);
        return node(
                collector.apply(partial),
                Phase.FINAL,
                plan.sorted(),
                keys,
                finalCalls,
                aggregate.columns(),
                aggregate.rows());
    }

    /** A call as EXPLAIN prints it. */
    static String text(SqlFunction function, List<Integer> arguments, boolean distinct, OutputColumns input) {
        String list = String.join(", ", input.select(arguments).names());
        boolean star = arguments.isEmpty() && function instanceof AggregateFunction;
        return function.signature().name() + "(" + (distinct ? "DISTINCT " : "") + (star ? "*" : list) + ")";
    }

    private static PhysicalRel node(
            PhysicalRel input,
            Phase phase,
            boolean sorted,
            List<Integer> keys,
            List<AggregateCall> calls,
            OutputColumns columns,
            double groups) {
        NodeDraft draft = NodeDraft.over(input).columns(columns).rows(groups).renumber(keys::indexOf);
        double folding =
                Work.copy(input.rows(), 1 + input.columns().select(keys).width() + weight(calls));
        if (sorted) {
            draft.streams(folding);
        } else if (keys.isEmpty()) {
            draft.blocks(folding);
        } else {
            // A partial table is emptied before it outgrows the cache.
            double held = phase == Phase.PARTIAL ? Math.min(groups, Work.CACHED_ENTRIES) : groups;
            draft.collation(RelCollations.EMPTY)
                    .enabledBy(Setting.ENABLE_HASHAGG)
                    .blocks(folding
                            + Work.hashLookup(input.rows(), held)
                            + Work.addGroups(groups, held, columns.width()));
        }
        return draft.streams(Work.copy(groups, columns.width()))
                .build(output -> new Plan.Aggregate(output, input.plan(), phase, sorted, keys, calls));
    }

    /** A call with DISTINCT or an order keeps its arguments, where the others fold them at once. */
    private static double weight(List<AggregateCall> calls) {
        return calls.stream()
                .mapToDouble(call -> call.distinct() || !call.order().isEmpty() ? 30 : 2)
                .sum();
    }

    /**
     * Estimates how many partial groups all participants produce together. If the rows lie at random, several participants
     * produce each group. If the table is stored in the order of the keys, nearly every group comes from just one. The
     * planner cannot tell which is so, and takes a value between the two. It leans low, since a partial aggregate that
     * saves nothing soon passes its rows through, while one that is missing sends every row over a ring.
     */
    private static double partialGroups(double groups, PhysicalRel shares) {
        int participants = shares.space().participants();
        double atRandom = participants * (1 - Math.pow(1 - 1.0 / participants, shares.rows() / groups));
        return groups * Math.max(1, atRandom / 4);
    }

    private static List<Integer> range(int first, int count) {
        return IntStream.range(first, first + count).boxed().toList();
    }
}
