package io.skein.planner.calcite.algebra;

import com.google.common.collect.ImmutableList;
import io.skein.core.function.SqlFunction;
import io.skein.core.plan.WindowCall;
import io.skein.core.type.SqlType;
import java.util.List;
import org.apache.calcite.rex.RexFieldCollation;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexWindowBounds;

/**
 * A window function or an aggregate over a window, with its frame. The frame of the {@code RexOver} around it means
 * nothing; only its partition and its order do.
 */
public final class CalciteWindowFunction extends OpaqueAggregate<CalciteWindowFunction.Definition> {
    /**
     * What is computed.
     *
     * @param filtered whether the last operand is the condition of {@code FILTER}
     */
    public record Definition(SqlFunction function, boolean filtered, WindowCall.Frame frame, SqlType type) {}

    private CalciteWindowFunction(Definition definition) {
        super(
                definition.function().signature().name()
                        + (definition.filtered() ? " filtered " : " ")
                        + definition.frame(),
                definition,
                Types.of(definition.type(), true),
                true);
    }

    public static RexNode over(
            Definition definition, List<RexNode> operands, List<RexNode> partition, List<RexFieldCollation> order) {
        return Scalars.BUILDER.makeOver(
                Types.of(definition.type(), true),
                new CalciteWindowFunction(definition),
                operands,
                partition,
                ImmutableList.copyOf(order),
                RexWindowBounds.UNBOUNDED_PRECEDING,
                RexWindowBounds.CURRENT_ROW,
                false,
                true,
                false,
                false,
                false);
    }
}
