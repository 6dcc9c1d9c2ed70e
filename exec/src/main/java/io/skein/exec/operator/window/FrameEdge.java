package io.skein.exec.operator.window;

import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.plan.Plan;
import io.skein.core.plan.WindowCall;
import io.skein.core.plan.WindowCall.Side;
import io.skein.core.plan.WindowCall.Unit;
import io.skein.core.type.SqlType;
import io.skein.core.type.key.SortKey;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Vector;
import org.jspecify.annotations.Nullable;

/** Finds one end of each row's frame: its first row, or the one after its last. It never moves backward. */
final class FrameEdge {
    private final Unit unit;
    private final Side side;
    private final boolean isEnd;
    private final RowBuffer.Cursor cursor;
    private final @Nullable Range range;

    /** In rows or in groups of peers, and negative for PRECEDING. */
    private final long distance;

    private long pointer;

    private record Range(SortKey key, RangeTarget target) {}

    FrameEdge(Unit unit, WindowCall.Bound bound, boolean isEnd, Plan.Window plan, Bindings bindings, RowBuffer buffer) {
        this.unit = unit;
        this.side = bound.side();
        this.isEnd = isEnd;
        this.cursor = buffer.cursor();
        Object offset = bound.offset() == null ? null : offset(bound.offset(), bindings);
        int sign = side == Side.PRECEDING ? -1 : 1;
        if (offset != null && unit == Unit.RANGE) {
            SortKey key = plan.order().get(0);
            SqlType type = plan.input().types().get(key.column());
            Zone zone = bindings.environment().timeZone();
            this.range = new Range(key, RangeTarget.of(type, offset, key.descending() ? -sign : sign, zone));
            this.distance = 0;
        } else {
            this.range = null;
            this.distance = offset == null ? 0 : sign * count((Long) offset);
        }
    }

    private Object offset(Expr expression, Bindings bindings) {
        Object offset = Evaluators.compile(expression, bindings).value();
        if (offset == null) {
            throw SqlState.NULL_VALUE_NOT_ALLOWED.error("frame %s offset must not be null", name());
        }
        return offset;
    }

    /** No partition is longer than the limit, which keeps sums of row numbers from overflowing. */
    private long count(long offset) {
        if (offset < 0) {
            throw SqlState.INVALID_PRECEDING_OR_FOLLOWING_SIZE.error("frame %s offset must not be negative", name());
        }
        return Math.min(offset, Long.MAX_VALUE / 4);
    }

    private String name() {
        return isEnd ? "ending" : "starting";
    }

    Lookahead lookahead() {
        if (side == Side.UNBOUNDED_FOLLOWING || (side == Side.FOLLOWING && unit != Unit.ROWS)) {
            return Lookahead.PARTITION;
        }
        return unit == Unit.ROWS
                ? new Lookahead(Math.max(distance, 0), false)
                : isEnd ? Lookahead.PEERS : Lookahead.NONE;
    }

    /** The earliest row that it may yet read. */
    long earliest() {
        return searches() ? pointer : Long.MAX_VALUE;
    }

    /** The edge for each row; it may be written to the array, or be another that is to be read only. */
    long[] locate(Position position, long[] out) {
        if (side == Side.UNBOUNDED_PRECEDING) {
            return position.partitions().starts();
        } else if (side == Side.UNBOUNDED_FOLLOWING) {
            return position.partitions().ends();
        } else if (unit != Unit.ROWS && side == Side.CURRENT_ROW) {
            return isEnd ? position.peers().ends() : position.peers().starts();
        }
        long[] starts = position.partitions().starts();
        long[] ends = position.partitions().ends();
        for (int row = 0; row < position.size(); row++) {
            if (searches()) {
                out[row] = search(position, row, starts[row], ends[row]);
            } else {
                long edge = position.first() + row + distance + (isEnd ? 1 : 0);
                out[row] = Math.max(starts[row], Math.min(edge, ends[row]));
            }
        }
        return out;
    }

    private boolean searches() {
        return unit != Unit.ROWS && (side == Side.PRECEDING || side == Side.FOLLOWING);
    }

    private long search(Position position, int row, long partitionStart, long partitionEnd) {
        if (range != null && !position.rows().column(range.key().column()).isNull(row)) {
            range.target().aim(position.rows().column(range.key().column()), row);
        }
        pointer = Math.max(pointer, partitionStart);
        int passed = isEnd ? 0 : -1;
        while (pointer < partitionEnd && comparePointer(position, row) <= passed) {
            pointer++;
        }
        return pointer;
    }

    /** Whether the pointer is before, at or after the place that the offset names, in the window's order. */
    private int comparePointer(Position position, int row) {
        if (range == null) {
            Runs peers = position.peers();
            return Long.compare(cursor.longAt(peers.column(), pointer), peers.numbers()[row] + distance);
        }
        SortKey key = range.key();
        int index = cursor.seek(pointer);
        Vector values = cursor.rows().column(key.column());
        boolean ownIsNull = position.rows().column(key.column()).isNull(row);
        if (ownIsNull || values.isNull(index)) {
            return Boolean.compare(values.isNull(index), ownIsNull) * (key.nullsFirst() ? -1 : 1);
        }
        return Integer.signum(range.target().compare(values, index)) * (key.descending() ? -1 : 1);
    }
}
