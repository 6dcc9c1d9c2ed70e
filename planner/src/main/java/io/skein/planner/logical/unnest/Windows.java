package io.skein.planner.logical.unnest;

import io.skein.core.plan.AggregateCall;
import io.skein.core.plan.WindowCall;
import io.skein.core.type.key.SortKey;
import io.skein.planner.calcite.algebra.CalciteWindowFunction;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import io.skein.planner.logical.Windowed;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.calcite.rel.RelFieldCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexFieldCollation;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexShuttle;

/** Takes the window calls out of one projection. Those with the same partition and order share a node. */
final class Windows {
    private final List<RexNode> terms;
    private final List<RexNode> operands = new ArrayList<>();
    private final Map<RexOver, Integer> columns = new LinkedHashMap<>();
    private RelNode node;

    private record Window(List<Integer> partition, List<SortKey> order) {}

    /** @param projector computes terms over the input */
    Windows(RelNode input, List<RexNode> terms, Function<List<RexNode>, RelNode> projector) {
        this.terms = terms;
        this.node = input;
        if (!RexOver.containsOver(terms, null)) {
            return;
        }
        operands.addAll(Nodes.columns(input));
        Map<Window, Map<RexOver, WindowCall>> windows = new LinkedHashMap<>();
        replaceCalls(over -> {
            windows.computeIfAbsent(windowOf(over), window -> new LinkedHashMap<>())
                    .put(over, callOf(over));
            return over;
        });
        node = projector.apply(operands);
        windows.forEach(this::add);
    }

    /** Has the input's columns first. */
    RelNode node() {
        return node;
    }

    /** The terms over that node. */
    List<RexNode> terms() {
        return columns.isEmpty()
                ? terms
                : replaceCalls(over -> Terms.column(node, Objects.requireNonNull(columns.get(over))));
    }

    private void add(Window window, Map<RexOver, WindowCall> calls) {
        int column = Nodes.width(node);
        for (RexOver over : calls.keySet()) {
            columns.put(over, column++);
        }
        node = new Windowed(node, window.partition, window.order, List.copyOf(calls.values()));
    }

    private Window windowOf(RexOver over) {
        return new Window(
                over.getWindow().partitionKeys.stream()
                        .map(this::operand)
                        .distinct()
                        .toList(),
                over.getWindow().orderKeys.stream().map(this::sortKey).toList());
    }

    private SortKey sortKey(RexFieldCollation key) {
        return new SortKey(
                operand(key.left),
                key.getDirection().isDescending(),
                key.getNullDirection() == RelFieldCollation.NullDirection.FIRST);
    }

    private WindowCall callOf(RexOver over) {
        CalciteWindowFunction.Definition definition = ((CalciteWindowFunction) over.getAggOperator()).definition();
        List<Integer> arguments =
                new ArrayList<>(over.getOperands().stream().map(this::operand).toList());
        int filter = definition.filtered() ? arguments.remove(arguments.size() - 1) : AggregateCall.NO_FILTER;
        return new WindowCall(
                definition.function(), List.copyOf(arguments), filter, definition.frame(), definition.type());
    }

    private int operand(RexNode term) {
        if (!operands.contains(term)) {
            operands.add(term);
        }
        return operands.indexOf(term);
    }

    private List<RexNode> replaceCalls(Function<RexOver, RexNode> replacement) {
        return new RexShuttle() {
            @Override
            public RexNode visitOver(RexOver over) {
                return replacement.apply(over);
            }
        }.visitList(terms);
    }
}
