package io.skein.planner.physical;

import io.skein.core.expr.Expr;
import io.skein.core.expr.ExprText;
import io.skein.core.function.Volatility;
import io.skein.core.plan.Output;
import io.skein.core.plan.Plan;
import io.skein.planner.physical.cost.Work;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Makes the nodes that take each row as it comes. */
public final class Pipelines {
    private Pipelines() {}

    public static PhysicalRel values(PlanSpace space, OutputColumns columns, List<List<Expr>> rows) {
        return NodeDraft.leaf(space, columns, rows.size())
                .evaluates(rows.stream().flatMap(List::stream).toList(), 1)
                .streams(Work.copy(rows.size(), columns.width()))
                .build(output -> new Plan.Values(output, rows));
    }

    public static PhysicalRel filter(PhysicalRel input, Expr condition, double rows) {
        return NodeDraft.over(input)
                .rows(rows)
                .evaluates(List.of(condition), input.rows())
                .streams(Work.copy(rows, 1 + input.columns().width()))
                .build(output -> new Plan.Filter(output, input.plan(), condition));
    }

    /** The input itself, if the expressions are just its columns. */
    public static PhysicalRel project(PhysicalRel input, List<Expr> expressions) {
        OutputColumns source = input.columns();
        if (expressions.equals(
                IntStream.range(0, source.size()).mapToObj(source::reference).toList())) {
            return input;
        }
        return project(input, expressions, projected(source, expressions));
    }

    public static OutputColumns projected(OutputColumns source, List<Expr> expressions) {
        return new OutputColumns(
                expressions.stream()
                        .map(expr -> ExprText.of(expr, source.names()))
                        .toList(),
                expressions.stream().map(Expr::type).toList());
    }

    public static PhysicalRel project(PhysicalRel input, List<Expr> expressions, OutputColumns columns) {
        OutputColumns source = input.columns();
        return NodeDraft.over(input)
                .columns(columns)
                .renumber(column -> expressions.indexOf(source.reference(column)))
                .evaluates(expressions, input.rows())
                .build(output -> new Plan.Project(output, input.plan(), expressions));
    }

    public static PhysicalRel projectSet(
            PhysicalRel input,
            List<Plan.ProjectSet.Call> calls,
            boolean ordinality,
            OutputColumns columns,
            double rows) {
        return NodeDraft.over(input)
                .columns(columns)
                .rows(rows)
                .evaluates(
                        calls.stream()
                                .flatMap(call -> call.arguments().stream())
                                .toList(),
                        input.rows())
                .usesSession(calls.stream()
                        .anyMatch(call -> call.function().volatility().isAtLeast(Volatility.SESSION)))
                .streams(Work.copy(rows, columns.width()))
                .build(output -> new Plan.ProjectSet(output, input.plan(), calls, ordinality));
    }

    /**
     * @param read how many rows it skips or yields
     * @param rows how many it yields
     */
    public static PhysicalRel limit(
            PhysicalRel input, Plan.RowRange range, List<Integer> ties, double read, double rows) {
        return NodeDraft.over(input)
                .rows(rows)
                .cost(cost -> cost.cutTo(Math.min(1, read / input.rows())))
                .evaluates(List.of(range.offset(), range.count()), 1)
                .build(output -> new Plan.Limit(output, input.plan(), range, ties));
    }

    public static PhysicalRel write(PhysicalRel input, OutputColumns returned, BiFunction<Output, Plan, Plan> node) {
        return NodeDraft.over(input)
                .columns(returned)
                .shuffled()
                .usesSession(true)
                .build(output -> node.apply(output, input.plan()));
    }

    /** The inputs are all partial, or none is. */
    public static PhysicalRel append(List<PhysicalRel> inputs, OutputColumns columns) {
        NodeDraft draft = NodeDraft.over(inputs.get(0)).columns(columns).shuffled();
        for (PhysicalRel next : inputs.subList(1, inputs.size())) {
            draft.input(next).cost(cost -> cost.followedBy(next.cost()));
        }
        return draft.rows(inputs.stream().mapToDouble(PhysicalRel::rows).sum())
                .build(output -> new Plan.Append(
                        output, inputs.stream().map(PhysicalRel::plan).toList()));
    }
}
