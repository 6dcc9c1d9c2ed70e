package io.skein.exec.operator;

import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs one plan node for one participant. */
public interface Operator {
    /**
     * The next rows, valid until the next call; or {@link Batch#PENDING}; or {@link Batch#END}, from then on. The first
     * call starts the operator, and is the earliest moment to read parameters, settings or the snapshot.
     */
    Batch next();

    /**
     * Frees all that this and its inputs hold, at any point and however often. Unless it is partial, the operator may
     * then be run again from the start, for another outer row or another execution.
     */
    void close();

    /**
     * Says, before the first {@link #next}, that rows are of no use whose value in a column fails the filter. An operator
     * may drop them, hand the filter to its input, or ignore it. It holds until {@link #close}.
     */
    default void restrict(int column, KeyFilter filter) {}

    /**
     * Says, before the first {@link #next}, that rows are of no use which sort after a value that only moves forward, and
     * is null while there is none. An operator may drop them. It holds until {@link #close}.
     */
    default void dropAfter(SortKey key, Supplier<@Nullable Object> lastValue) {}

    /**
     * Says, before the first {@link #next}, that the first so many rows are of no use. If the answer is true, the
     * operator drops them itself, and need not fetch their values. It holds until {@link #close}.
     */
    default boolean skip(long rows) {
        return false;
    }

    /**
     * Says, before the first {@link #next}, that the rows are partial states on their way to the final phase. Groups that
     * are known to be complete may bypass that, as an operator of their results, which the taker reads last and closes.
     */
    default void divertFinished(Consumer<Operator> taker) {}

    /**
     * Tells a Gather, before the first {@link #next}, to put one more operator above each participant's share. The
     * function runs on that participant's thread. It holds until {@link #close}.
     */
    default void topShares(BiFunction<Operator, Participant, Operator> top) {
        throw new IllegalStateException("only a Gather has shares");
    }

    /** An operator of these two methods. */
    static Operator of(Supplier<Batch> next, Runnable close) {
        return new Operator() {
            @Override
            public Batch next() {
                return next.get();
            }

            @Override
            public void close() {
                close.run();
            }
        };
    }
}
