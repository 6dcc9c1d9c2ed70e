package io.skein.exec.operator;

import io.skein.core.vector.Batch;

/** Counts the rows and time of another operator. */
final class ProfiledOperator extends Seam {
    private final Profile.Node node;
    private boolean started;
    private long rows;
    private long nanosToFirst;
    private long nanos;

    ProfiledOperator(Operator operator, Profile.Node node) {
        super(operator);
        this.node = node;
    }

    @Override
    public Batch next() {
        started = true;
        long start = System.nanoTime();
        Batch batch = super.next();
        nanos += System.nanoTime() - start;
        if (rows == 0) {
            nanosToFirst = nanos;
        }
        rows += batch.size();
        return batch;
    }

    @Override
    public void close() {
        super.close();
        if (started) {
            node.addRun(rows, nanosToFirst, nanos);
        }
        started = false;
        rows = 0;
        nanos = 0;
    }
}
