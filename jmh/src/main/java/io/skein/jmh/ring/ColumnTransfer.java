package io.skein.jmh.ring;

import io.skein.core.vector.Batch;
import io.skein.exec.runtime.exchange.BatchChannel;

/** Batches of columns, exactly as they go to a Gather. */
record ColumnTransfer(BatchChannel channel) implements Transfer {
    @Override
    public void produce(int rows) {
        Batch batch = Batch.of(NumberedRows.TYPES);
        for (int first = 0; first < rows; first += batch.size()) {
            int sent = channel.send(NumberedRows.fill(batch, first), 0, Batch.MAX_ROWS);
            while (sent < batch.size()) {
                Waiting.pause();
                sent = channel.send(batch, sent, batch.size());
            }
        }
        channel.flush();
    }

    @Override
    public long consume(int rows) {
        return NumberedRows.sum(channel::receive, rows);
    }
}
