package io.skein.exec.operator.window;

import io.skein.core.function.FunctionProperty;
import io.skein.core.plan.WindowCall;
import io.skein.core.vector.Vector;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An aggregate over each row's frame. */
final class FrameAggregate implements WindowColumn {
    private final Frames frames;
    private final SlidingRange beforeGap;
    private final @Nullable SlidingRange afterGap;
    private final States combined;

    FrameAggregate(WindowCall call, Frames frames, Supplier<States> states) {
        boolean collects = call.function().has(FunctionProperty.COLLECTS);
        this.frames = frames;
        this.beforeGap = new SlidingRange(states, collects);
        this.afterGap = frames.hasGap() ? new SlidingRange(states, collects) : null;
        this.combined = states.get();
    }

    @Override
    public Lookahead lookahead() {
        return frames.lookahead();
    }

    @Override
    public long compute(Position position, Vector result) {
        frames.locate(position);
        for (int row = 0; row < position.size(); row++) {
            boolean moved = beforeGap.moveTo(frames.start(row), frames.gapStart(row));
            if (afterGap == null && !moved && row > 0) {
                WindowColumn.repeatPrevious(result, row);
            } else {
                States whole = afterGap == null ? beforeGap.whole() : null;
                (whole == null ? combine(position, row) : whole).writeResult(0, result, row);
            }
        }
        int last = position.size() - 1;
        return Math.min(frames.earliest(), frames.startsWithPartition() ? frames.gapStart(last) : frames.start(last));
    }

    private States combine(Position position, int row) {
        combined.reset(1);
        beforeGap.addTo(combined);
        if (frames.keepsRow(row)) {
            combined.addRows(0, position.first() + row, position.first() + row + 1);
        }
        if (afterGap != null) {
            afterGap.moveTo(frames.gapEnd(row), frames.end(row));
            afterGap.addTo(combined);
        }
        return combined;
    }
}
