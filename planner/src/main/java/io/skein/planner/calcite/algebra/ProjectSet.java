package io.skein.planner.calcite.algebra;

import io.skein.core.catalog.Lists;
import io.skein.core.function.TableFunction;
import io.skein.core.type.SqlType;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.SingleRel;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexNode;

/**
 * Calls functions that return rows, as {@link Plan.ProjectSet} does: it yields the input's columns, the functions', and
 * perhaps the ordinality. A function in FROM is one of these over a single row, or over the items before it.
 */
public final class ProjectSet extends SingleRel {
    private final List<Call> calls;
    private final boolean ordinality;
    private final RelDataType added;

    /** One function, with the types of the columns that it yields. */
    public record Call(TableFunction function, List<RexNode> arguments, List<SqlType> types) {}

    /** The row type {@code added} is that of the columns after the input's. */
    public ProjectSet(RelNode input, List<Call> calls, boolean ordinality, RelDataType added) {
        super(input.getCluster(), input.getCluster().traitSet(), input);
        this.calls = calls;
        this.ordinality = ordinality;
        this.added = added;
    }

    public List<Call> calls() {
        return calls;
    }

    public boolean ordinality() {
        return ordinality;
    }

    /** The same functions over another input, with their arguments rewritten for it. */
    public ProjectSet copy(RelNode newInput, UnaryOperator<RexNode> change) {
        List<Call> rewritten = calls.stream()
                .map(call -> new Call(call.function(), Lists.map(call.arguments(), change), call.types()))
                .toList();
        return new ProjectSet(newInput, rewritten, ordinality, added);
    }

    @Override
    public RelNode copy(RelTraitSet traits, List<RelNode> inputs) {
        return new ProjectSet(sole(inputs), calls, ordinality, added);
    }

    @Override
    protected RelDataType deriveRowType() {
        return Types.FACTORY
                .builder()
                .addAll(input.getRowType().getFieldList())
                .addAll(added.getFieldList())
                .uniquify()
                .build();
    }
}
