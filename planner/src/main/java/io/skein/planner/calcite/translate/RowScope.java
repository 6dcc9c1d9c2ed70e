package io.skein.planner.calcite.translate;

import com.google.common.collect.ImmutableSet;
import io.skein.core.catalog.Lists;
import io.skein.core.expr.Expr;
import io.skein.planner.calcite.algebra.Scalars;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.rel.core.CorrelationId;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/** The row that expressions read, within the rows of the queries around it. */
final class RowScope {
    private final RelOptCluster cluster;
    private final @Nullable RowScope outer;
    private final RelDataType type;
    private final Map<Integer, Integer> positions = new HashMap<>();
    private final ImmutableBitSet.Builder readFromInside = ImmutableBitSet.builder();
    private @Nullable CorrelationId correlation;

    RowScope(RelOptCluster cluster, @Nullable RowScope outer, RelDataType type, List<Expr.Column> variables) {
        this.cluster = cluster;
        this.outer = outer;
        this.type = type;
        for (int position = 0; position < variables.size(); position++) {
            positions.putIfAbsent(variables.get(position).index(), position);
        }
    }

    int positionOf(int variable) {
        return Objects.requireNonNull(positions.get(variable), "not a variable of this row");
    }

    List<Integer> positionsOf(List<Expr.Column> variables) {
        return Lists.map(variables, variable -> positionOf(variable.index()));
    }

    RexNode read(Expr.Column variable) {
        Integer position = positions.get(variable.index());
        return position != null ? RexInputRef.of(position, type) : outer().readFromInside(variable);
    }

    private RexNode readFromInside(Expr.Column variable) {
        Integer position = positions.get(variable.index());
        if (position == null) {
            return outer().readFromInside(variable);
        }
        readFromInside.set(position);
        return Scalars.BUILDER.makeFieldAccess(Scalars.BUILDER.makeCorrel(type, correlation()), position);
    }

    private RowScope outer() {
        return Objects.requireNonNull(outer, "a variable that no query defines");
    }

    CorrelationId correlation() {
        if (correlation == null) {
            correlation = cluster.createCorrel();
        }
        return correlation;
    }

    /** The correlation variable, if a query inside has read this row. */
    ImmutableSet<CorrelationId> correlations() {
        return correlation == null ? ImmutableSet.of() : ImmutableSet.of(correlation);
    }

    ImmutableBitSet columnsReadFromInside() {
        return readFromInside.build();
    }
}
