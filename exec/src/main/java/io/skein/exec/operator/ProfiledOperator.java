package io.skein.exec.operator;

import io.skein.core.key.SortKey;
import io.skein.core.vector.Batch;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Counts the rows and time of another operator. */
final class ProfiledOperator implements Operator {
    private final Operator operator;
    private final Profile.Node node;
    private boolean started;
    private long rows;
    private long nanosToFirst;
    private long nanos;

    ProfiledOperator(Operator operator, Profile.Node node) {
        this.operator = operator;
        this.node = node;
    }

    @Override
    public Batch next() {
        started = true;
        long start = System.nanoTime();
        Batch batch = operator.next();
        nanos += System.nanoTime() - start;
        if (rows == 0) {
            nanosToFirst = nanos;
        }
        rows += batch.size();
        return batch;
    }

    @Override
    public void close() {
        operator.close();
        if (started) {
            node.addRun(rows, nanosToFirst, nanos);
        }
        started = false;
        rows = 0;
        nanos = 0;
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        operator.restrict(column, filter);
    }

    @Override
    public void dropAfter(SortKey key, Supplier<@Nullable Object> lastValue) {
        operator.dropAfter(key, lastValue);
    }

    @Override
    public boolean skip(long unwanted) {
        return operator.skip(unwanted);
    }
}
