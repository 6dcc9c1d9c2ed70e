package io.skein.planner.logical.unnest;

import io.skein.core.plan.Plan.Correlate.Binding;
import io.skein.planner.calcite.algebra.CteScan;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.logical.InitPlan;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.CorrelationId;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexCorrelVariable;
import org.apache.calcite.rex.RexFieldAccess;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;

/**
 * Hands out the slots by which subqueries and outer rows are read. A scalar subquery that does not depend on the row at
 * hand floats outwards to the nearest scope that it does depend on, so that it runs as seldom as it can.
 */
final class Scopes {
    private final Map<CorrelationId, OuterRow> rows = new HashMap<>();
    private final List<Floating> floating = new ArrayList<>();
    private final IntSupplier slots;

    private record Floating(RelNode subquery, int slot) {}

    /** The columns that one subquery reads of the row that it is run for. */
    final class OuterRow {
        private final Map<Integer, Integer> slotOfColumn = new LinkedHashMap<>();

        RexNode parameter(int column, RelDataType type) {
            return Scalars.BUILDER.makeDynamicParam(
                    type, slotOfColumn.computeIfAbsent(column, unused -> slots.getAsInt()));
        }

        List<Binding> bindings() {
            return slotOfColumn.entrySet().stream()
                    .map(entry -> new Binding(entry.getKey(), entry.getValue()))
                    .toList();
        }
    }

    Scopes(IntSupplier slots) {
        this.slots = slots;
    }

    /** Starts a subquery, in which these variables stand for the outer row. */
    OuterRow open(Set<CorrelationId> variables) {
        OuterRow row = new OuterRow();
        variables.forEach(variable -> rows.put(variable, row));
        return row;
    }

    /** Replaces the fields of correlation variables by parameters. */
    RexNode withOuterReferences(RexNode term) {
        return Terms.replaceLeaves(term, leaf -> leaf instanceof RexFieldAccess access ? outerReference(access) : leaf);
    }

    RexNode outerReference(RexFieldAccess access) {
        OuterRow row = Objects.requireNonNull(rows.get(((RexCorrelVariable) access.getReferenceExpr()).id));
        return row.parameter(access.getField().getIndex(), access.getType());
    }

    /** The value of a scalar subquery that reads no column of the row at hand. */
    RexNode valueOf(RelNode subquery) {
        int slot = slots.getAsInt();
        floating.add(new Floating(subquery, slot));
        return Scalars.BUILDER.makeDynamicParam(
                Types.of(Types.sqlType(Nodes.types(subquery).get(0)), true), slot);
    }

    RelNode close(RelNode subquery, OuterRow row) {
        ImmutableBitSet bound = ImmutableBitSet.of(row.slotOfColumn.values());
        return settle(subquery, 0, tree -> Nodes.readsAny(tree, bound));
    }

    /**
     * Makes what may read a common table. Each copy of an inlined query numbers the tables within it alike, so an earlier
     * subquery that names this one reads its own.
     */
    RelNode withinCte(int cte, Supplier<RelNode> body) {
        int earlier = floating.size();
        return settle(
                body.get(),
                earlier,
                tree -> Nodes.any(tree, node -> node instanceof CteScan scan && scan.cte() == cte));
    }

    RelNode closeAll(RelNode root) {
        return settle(root, 0, tree -> true);
    }

    /** Puts above the body the floating subqueries from the first on that depend on its scope, or on one another. */
    private RelNode settle(RelNode body, int first, Predicate<RelNode> dependsOnScope) {
        List<Floating> settled = new ArrayList<>();
        ImmutableBitSet settledSlots = ImmutableBitSet.of();
        for (Floating candidate : floating.subList(first, floating.size())) {
            if (dependsOnScope.test(candidate.subquery) || Nodes.readsAny(candidate.subquery, settledSlots)) {
                settled.add(0, candidate);
                settledSlots = settledSlots.set(candidate.slot);
            }
        }
        floating.removeAll(settled);
        RelNode result = body;
        for (Floating subplan : settled) {
            result = new InitPlan(result, subplan.subquery, subplan.slot);
        }
        return result;
    }
}
