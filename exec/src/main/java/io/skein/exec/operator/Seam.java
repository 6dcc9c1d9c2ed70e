package io.skein.exec.operator;

import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Stands between an operator and its reader, so that the JIT compiles each operator apart.
 *
 * <p>A call that has met only one or two classes is inlined. A whole pipeline then becomes one method that takes most of a
 * second to compile, and is thrown away by the next plan that differs. The calls below meet every class of operator.
 */
sealed class Seam implements Operator permits ProfiledOperator {
    private final Operator operator;

    Seam(Operator operator) {
        this.operator = operator;
    }

    @Override
    public Batch next() {
        return operator.next();
    }

    @Override
    public void close() {
        operator.close();
    }

    @Override
    public final void restrict(int column, KeyFilter filter) {
        operator.restrict(column, filter);
    }

    @Override
    public final void dropAfter(SortKey key, Supplier<@Nullable Object> lastValue) {
        operator.dropAfter(key, lastValue);
    }

    @Override
    public final boolean skip(long rows) {
        return operator.skip(rows);
    }

    @Override
    public final void divertFinished(Consumer<Operator> taker) {
        operator.divertFinished(taker);
    }

    @Override
    public final void topShares(BiFunction<Operator, Participant, Operator> top) {
        operator.topShares(top);
    }
}
