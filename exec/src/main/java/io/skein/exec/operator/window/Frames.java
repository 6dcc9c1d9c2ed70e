package io.skein.exec.operator.window;

import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.plan.Plan;
import io.skein.core.plan.WindowCall;
import io.skein.core.plan.WindowCall.Exclusion;

/**
 * The frame of each row of a batch. {@code EXCLUDE} cuts a gap into it, in which the row itself may remain:
 *
 * <pre>
 * start ────── gapStart ┄┄┄ row ┄┄┄ gapEnd ────── end
 * </pre>
 *
 * <p>Without a gap, both of its ends lie at the frame's. All four only move forward.
 */
final class Frames {
    private final WindowCall.Frame frame;
    private final FrameEdge startEdge;
    private final FrameEdge endEdge;
    private long[] ownStarts = {};
    private long[] ownEnds = {};
    private long[] starts = {};
    private long[] ends = {};
    private long[] peerStarts = {};
    private long[] peerEnds = {};
    private long first;

    Frames(WindowCall.Frame frame, Plan.Window plan, Bindings bindings, RowBuffer buffer) {
        this.frame = frame;
        this.startEdge = new FrameEdge(frame.unit(), frame.start(), false, plan, bindings, buffer);
        this.endEdge = new FrameEdge(frame.unit(), frame.end(), true, plan, bindings, buffer);
    }

    Lookahead lookahead() {
        return startEdge.lookahead().and(endEdge.lookahead()).and(excludesPeers() ? Lookahead.PEERS : Lookahead.NONE);
    }

    /** The earliest row that finding later frames may read. */
    long earliest() {
        return Math.min(startEdge.earliest(), endEdge.earliest());
    }

    boolean hasGap() {
        return frame.exclusion() != Exclusion.NO_OTHERS;
    }

    boolean startsWithPartition() {
        return frame.start().side() == WindowCall.Side.UNBOUNDED_PRECEDING;
    }

    void locate(Position position) {
        if (ownStarts.length < position.size()) {
            ownStarts = new long[Math.max(position.size(), 2 * ownStarts.length)];
            ownEnds = new long[ownStarts.length];
        }
        first = position.first();
        starts = startEdge.locate(position, ownStarts);
        ends = endEdge.locate(position, ownEnds);
        if (excludesPeers()) {
            peerStarts = position.peers().starts();
            peerEnds = position.peers().ends();
        }
    }

    long start(int row) {
        return starts[row];
    }

    long end(int row) {
        return Math.max(starts[row], ends[row]);
    }

    long gapStart(int row) {
        return hasGap() ? within(row, excludesPeers() ? peerStarts[row] : first + row) : end(row);
    }

    long gapEnd(int row) {
        return hasGap() ? within(row, excludesPeers() ? peerEnds[row] : first + row + 1) : end(row);
    }

    /** Whether the row stands in the gap of its own frame. */
    boolean keepsRow(int row) {
        return frame.exclusion() == Exclusion.TIES && first + row >= start(row) && first + row < end(row);
    }

    private boolean excludesPeers() {
        return frame.exclusion() == Exclusion.GROUP || frame.exclusion() == Exclusion.TIES;
    }

    private long within(int row, long edge) {
        return Math.max(start(row), Math.min(edge, end(row)));
    }
}
