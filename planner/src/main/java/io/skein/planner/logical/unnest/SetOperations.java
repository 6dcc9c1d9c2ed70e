package io.skein.planner.logical.unnest;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.TableFunction;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.calcite.algebra.ProjectSet;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.logical.Builtins;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Intersect;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Union;
import org.apache.calcite.rel.logical.LogicalUnion;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;

/** Spells set operations as an Append and an aggregate, which run in parallel and spill like any other. */
final class SetOperations {
    private SetOperations() {}

    static RelNode expand(SetOp operation, List<RelNode> inputs) {
        int width = Nodes.width(operation);
        if (operation instanceof Union) {
            RelNode all = LogicalUnion.create(inputs, true);
            // Without keys an aggregate has a row even when its input has none.
            return operation.all
                    ? all
                    : width == 0 ? Nodes.first(all, RelCollations.EMPTY) : Nodes.aggregate(all, width, List.of());
        }
        RelNode tagged = LogicalUnion.create(
                List.of(tag(inputs.get(0), Terms.TRUE, Terms.FALSE), tag(inputs.get(1), Terms.FALSE, Terms.TRUE)),
                true);
        RelNode counted =
                Nodes.aggregate(tagged, width, List.of(Builtins.countWhere(width), Builtins.countWhere(width + 1)));
        Expr inLeft = new Expr.Column(width, BuiltinTypes.BIGINT);
        Expr inRight = new Expr.Column(width + 1, BuiltinTypes.BIGINT);
        boolean intersect = operation instanceof Intersect;
        RelNode kept = operation.all
                ? repeat(counted, intersect ? lesser(inLeft, inRight) : difference(inLeft, inRight))
                : Nodes.filter(
                        counted,
                        List.of(
                                versusZero(inLeft, Comparison.GREATER),
                                versusZero(inRight, intersect ? Comparison.GREATER : Comparison.EQUAL)));
        return Nodes.select(kept, ImmutableBitSet.range(width).asList());
    }

    private static RelNode tag(RelNode input, RexNode isLeft, RexNode isRight) {
        return Nodes.project(input, Lists.concat(Nodes.columns(input), List.of(isLeft, isRight)));
    }

    private static RelNode repeat(RelNode input, Expr times) {
        TableFunction series =
                Builtins.named("generate_series", TableFunction.class, BuiltinTypes.BIGINT, BuiltinTypes.BIGINT);
        List<SqlType> types = List.of(BuiltinTypes.BIGINT);
        ProjectSet.Call call = new ProjectSet.Call(series, List.of(Terms.bigint(1), Terms.of(times)), types);
        return new ProjectSet(input, List.of(call), false, Types.row(List.of("copy"), types));
    }

    private static Expr lesser(Expr first, Expr second) {
        return new Expr.Case(
                List.of(new Expr.Compare(Comparison.LESS, first, second), first, second), BuiltinTypes.BIGINT);
    }

    private static Expr difference(Expr first, Expr second) {
        ScalarFunction minus = Builtins.named("-", ScalarFunction.class, BuiltinTypes.BIGINT, BuiltinTypes.BIGINT);
        return new Expr.Call(minus, List.of(first, second), BuiltinTypes.BIGINT);
    }

    private static RexNode versusZero(Expr count, Comparison comparison) {
        return Terms.of(new Expr.Compare(comparison, count, new Expr.Constant(0L, BuiltinTypes.BIGINT)));
    }
}
