package io.skein.exec.operator.window;

import io.skein.core.error.SqlState;
import io.skein.core.plan.WindowCall;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.List;

/** {@code first_value}, {@code last_value} and {@code nth_value}. */
final class FrameValue implements WindowColumn {
    private static final long NO_ROW = -1;

    private final List<Integer> arguments;
    private final boolean last;
    private final Frames frames;
    private final RowBuffer.Cursor cursor;

    FrameValue(WindowCall call, boolean last, Frames frames, RowBuffer buffer) {
        this.arguments = call.arguments();
        this.last = last;
        this.frames = frames;
        this.cursor = buffer.cursor();
    }

    @Override
    public Lookahead lookahead() {
        return frames.lookahead();
    }

    @Override
    public long compute(Position position, Vector result) {
        frames.locate(position);
        long previous = NO_ROW;
        for (int row = 0; row < position.size(); row++) {
            long target = target(position, row);
            if (target == NO_ROW) {
                result.setNull(row);
            } else if (target == previous) {
                WindowColumn.repeatPrevious(result, row);
            } else {
                int index = cursor.seek(target);
                result.copyRow(row, cursor.rows().column(arguments.get(0)), index);
            }
            previous = target;
        }
        return Math.min(frames.earliest(), frames.start(position.size() - 1));
    }

    private long target(Position position, int row) {
        long before = frames.gapStart(row) - frames.start(row);
        long own = frames.keepsRow(row) ? 1 : 0;
        long size = before + own + frames.end(row) - frames.gapEnd(row);
        long index = last ? size - 1 : wantedIndex(position, row);
        if (index < 0 || index >= size) {
            return NO_ROW;
        } else if (index < before) {
            return frames.start(row) + index;
        }
        return index < before + own ? position.first() + row : frames.gapEnd(row) + index - before - own;
    }

    private long wantedIndex(Position position, int row) {
        if (arguments.size() == 1) {
            return 0;
        }
        LongVector ranks = (LongVector) position.rows().column(arguments.get(1));
        if (ranks.isNull(row)) {
            return NO_ROW;
        }
        if (ranks.values()[row] <= 0) {
            throw SqlState.INVALID_ARGUMENT_FOR_NTH_VALUE.error("argument of nth_value must be greater than zero");
        }
        return ranks.values()[row] - 1;
    }
}
