package io.skein.exec.operator.modify;

import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;

/** Hands the rows of one participant to its part of a load, and yields none. */
final class ShareLoading implements Operator {
    private final Operator input;
    private final Load.Part part;
    private boolean finished;

    ShareLoading(Operator input, Load.Part part) {
        this.input = input;
        this.part = part;
    }

    @Override
    public Batch next() {
        while (!finished) {
            Batch batch = input.next();
            if (batch.isPending()) {
                return batch;
            }
            finished = batch.isEnd();
            if (finished) {
                part.finish();
            } else {
                part.add(batch);
            }
        }
        return Batch.END;
    }

    @Override
    public void close() {
        input.close();
    }
}
