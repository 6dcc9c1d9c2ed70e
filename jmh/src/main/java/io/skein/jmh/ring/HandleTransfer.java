package io.skein.jmh.ring;

import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Dictionary;
import io.skein.core.vector.Vector;
import io.skein.exec.runtime.exchange.BatchChannel;
import java.util.Arrays;
import java.util.HexFormat;

/** Values of sixteen bytes that are stored in a dictionary, so that only its handle and their codes are sent. */
final class HandleTransfer implements Transfer {
    private static final int ENTRIES = 256;

    private final BatchChannel channel;
    private final BytesVector values = new BytesVector();

    HandleTransfer(BatchChannel channel) {
        this.channel = channel;
        BytesVector entries = new BytesVector();
        entries.reset(ENTRIES);
        for (int entry = 0; entry < ENTRIES; entry++) {
            entries.setString(entry, HexFormat.of().toHexDigits((long) entry));
        }
        values.reset(Batch.MAX_ROWS);
        Arrays.setAll(values.writableCodes(), row -> row % ENTRIES);
        values.decode(new Dictionary(entries, ENTRIES), Batch.MAX_ROWS);
    }

    @Override
    public void produce(int rows) {
        Batch batch = new Batch(new Vector[] {values}).withSize(Batch.MAX_ROWS);
        for (int sent = 0; sent < rows; ) {
            int from = sent % batch.size();
            int to = channel.send(batch, from, batch.size());
            sent += to - from;
            if (to < batch.size()) {
                Waiting.pause();
            }
        }
        channel.flush();
    }

    @Override
    public long consume(int rows) {
        long sum = 0;
        for (int received = 0; received < rows; ) {
            Batch batch = channel.receive();
            for (int row = 0; row < batch.size(); row++) {
                BytesVector texts = (BytesVector) batch.column(0);
                sum += texts.data()[texts.starts()[row]];
            }
            received += batch.size();
            if (!batch.hasRows()) {
                Waiting.pause();
            }
        }
        return sum;
    }
}
