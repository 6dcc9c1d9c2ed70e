package io.skein.exec.operator.window;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate over a range of rows whose ends move forward.
 *
 * <pre>
 * start ── a suffix of the front ── middle ── the back, one running state ── end
 * </pre>
 *
 * <p>When the start passes the middle, all of the range becomes the new front. So each row is added a constant number
 * of times, in its order, and nothing is ever subtracted, which would be inexact for floats and impossible for extremes.
 */
final class SlidingRange {
    /** A range this short is added up afresh. That is as fast, and rounds floats as PostgreSQL does. */
    private static final int SHORT = 64;

    private final Suffixes front;
    private final States back;
    private final boolean collects;
    private long start;
    private long middle = -1;
    private long end = -1;

    /** If the aggregate collects its rows, its suffixes would take quadratic space, and there is never a front. */
    SlidingRange(Supplier<States> states, boolean collects) {
        this.front = new Suffixes(states);
        this.back = states.get();
        this.collects = collects;
    }

    /** Returns whether the range has changed. */
    boolean moveTo(long from, long to) {
        if (from == start && to == end) {
            return false;
        }
        if (from > middle) {
            boolean afresh = collects || from >= end || to - from <= SHORT;
            middle = afresh ? from : to;
            end = middle;
            back.reset(1);
            if (!afresh) {
                front.cover(from, to);
            }
        }
        back.addRows(0, end, to);
        start = from;
        end = to;
        return true;
    }

    /** The states whose first is that of the whole range, if it happens to be in one piece. */
    @Nullable
    States whole() {
        return start == middle ? back : null;
    }

    /** Adds the range to the first state of the target. */
    void addTo(States target) {
        if (start < middle) {
            front.addTo(target, start);
        }
        target.addState(0, back, 0);
    }
}
