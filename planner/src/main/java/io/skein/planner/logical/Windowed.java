package io.skein.planner.logical;

import io.skein.core.plan.WindowCall;
import io.skein.core.type.key.SortKey;
import io.skein.planner.calcite.algebra.Types;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.SingleRel;
import org.apache.calcite.rel.type.RelDataType;

/** Adds a column for each call over one window. */
public final class Windowed extends SingleRel {
    private final List<Integer> partition;
    private final List<SortKey> order;
    private final List<WindowCall> calls;

    public Windowed(RelNode input, List<Integer> partition, List<SortKey> order, List<WindowCall> calls) {
        super(input.getCluster(), input.getCluster().traitSet(), input);
        this.partition = partition;
        this.order = order;
        this.calls = calls;
    }

    public List<Integer> partition() {
        return partition;
    }

    public List<SortKey> order() {
        return order;
    }

    public List<WindowCall> calls() {
        return calls;
    }

    @Override
    public RelNode copy(RelTraitSet traits, List<RelNode> inputs) {
        return new Windowed(sole(inputs), partition, order, calls);
    }

    @Override
    protected RelDataType deriveRowType() {
        List<RelDataType> types = new ArrayList<>(Nodes.types(input));
        calls.forEach(call -> types.add(Types.of(call.type(), true)));
        return Nodes.row(types);
    }
}
