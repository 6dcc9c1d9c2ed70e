package io.skein.planner.calcite.translate;

import io.skein.core.catalog.Lists;
import io.skein.core.plan.AggregateCall;
import io.skein.core.plan.WindowCall;
import io.skein.core.type.SqlType;
import io.skein.core.type.key.SortKey;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Windowed;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.util.Util;

/** Translates calls over windows. Those with the same partition and order share a node, and equal ones share a column. */
final class Windows {
    private record Keys(List<Integer> partition, List<SortKey> order) {}

    private Windows() {}

    /** The input with a column for each call. */
    static RelNode translate(Relational.Window window, RelNode input, RowScope row) {
        Map<Keys, List<Integer>> callsByKeys = new LinkedHashMap<>();
        for (int call = 0; call < window.calls().size(); call++) {
            callsByKeys
                    .computeIfAbsent(keysOf(window.calls().get(call), row), keys -> new ArrayList<>())
                    .add(call);
        }
        RelNode node = input;
        Integer[] columns = new Integer[window.calls().size()];
        for (Map.Entry<Keys, List<Integer>> shared : callsByKeys.entrySet()) {
            List<WindowCall> calls = new ArrayList<>();
            for (int at : shared.getValue()) {
                WindowCall call =
                        callOf(window.calls().get(at), window.results().get(at).type(), row);
                if (!calls.contains(call)) {
                    calls.add(call);
                }
                columns[at] = Nodes.width(node) + calls.indexOf(call);
            }
            node = new Windowed(
                    node, shared.getKey().partition(), shared.getKey().order(), List.copyOf(calls));
        }
        return Nodes.select(node, Lists.concat(Util.range(Nodes.width(input)), List.of(columns)));
    }

    private static Keys keysOf(Relational.Over call, RowScope row) {
        return new Keys(
                row.positionsOf(call.partition()).stream().distinct().toList(),
                SortKey.renumber(call.order(), row::positionOf));
    }

    private static WindowCall callOf(Relational.Over call, SqlType type, RowScope row) {
        int filter = call.filter() == null
                ? AggregateCall.NO_FILTER
                : row.positionOf(call.filter().index());
        return new WindowCall(call.function(), row.positionsOf(call.arguments()), filter, call.frame(), type);
    }
}
