package io.skein.exec.operator.window;

import io.skein.core.expr.Expr;
import io.skein.core.plan.Plan;
import io.skein.core.plan.WindowCall;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code lag} and {@code lead}. */
final class Neighbour implements WindowColumn {
    private final List<Integer> arguments;
    private final int direction;
    private final RowBuffer.Cursor cursor;

    /** The signed distance if it is the same for all rows. Otherwise any row of the partition may be wanted. */
    private final @Nullable Long fixedDistance;

    Neighbour(WindowCall call, int direction, Plan input, RowBuffer buffer) {
        this.arguments = call.arguments();
        this.direction = direction;
        this.cursor = buffer.cursor();
        Long offset = arguments.size() == 1 ? Long.valueOf(1) : constant(input, arguments.get(1));
        this.fixedDistance = offset == null ? null : offset * direction;
    }

    private static @Nullable Long constant(Plan plan, int column) {
        if (plan instanceof Plan.Project project) {
            Expr expression = project.expressions().get(column);
            if (expression instanceof Expr.Column source) {
                return constant(project.input(), source.index());
            }
            return expression instanceof Expr.Constant constant ? (Long) constant.value() : null;
        }
        boolean keepsColumns = plan instanceof Plan.Sort || plan instanceof Plan.Redistribute;
        return keepsColumns ? constant(plan.inputs().get(0), column) : null;
    }

    @Override
    public Lookahead lookahead() {
        return fixedDistance == null ? Lookahead.PARTITION : new Lookahead(Math.max(fixedDistance, 0), false);
    }

    @Override
    public long compute(Position position, Vector result) {
        long[] starts = position.partitions().starts();
        long[] ends = position.partitions().ends();
        LongVector offsets = arguments.size() > 1 ? (LongVector) position.rows().column(arguments.get(1)) : null;
        Vector defaults = arguments.size() > 2 ? position.rows().column(arguments.get(2)) : null;
        int column = arguments.get(0);
        for (int row = 0; row < position.size(); row++) {
            long target = position.first() + row + direction * (offsets == null ? 1 : offsets.values()[row]);
            if (offsets != null && offsets.isNull(row)) {
                result.setNull(row);
            } else if (target >= starts[row] && target < ends[row]) {
                int index = cursor.seek(target);
                result.copyRow(row, cursor.rows().column(column), index);
            } else if (defaults == null) {
                result.setNull(row);
            } else {
                result.copyRow(row, defaults, row);
            }
        }
        long earliest = fixedDistance == null ? 0 : position.first() + position.size() + fixedDistance;
        return Math.max(earliest, position.lastPartitionStart());
    }
}
