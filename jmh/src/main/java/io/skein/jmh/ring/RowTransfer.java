package io.skein.jmh.ring;

import io.skein.exec.runtime.exchange.Ring;
import org.agrona.MutableDirectBuffer;

/** A frame for each row, through the ring that queries use. */
record RowTransfer(Ring ring) implements Transfer {
    @Override
    public void produce(int rows) {
        Ring.Producer producer = ring.producer();
        MutableDirectBuffer frames = ring.frames();
        for (int row = 0; row < rows; ) {
            int offset = producer.claim(2 * Long.BYTES);
            if (offset == Ring.WAIT) {
                Waiting.pause();
            } else {
                frames.putLong(offset, row++);
                frames.putLong(offset + Long.BYTES, 1);
                producer.advance();
            }
        }
        producer.publish();
    }

    @Override
    public long consume(int rows) {
        Ring.Consumer consumer = ring.consumer();
        MutableDirectBuffer frames = ring.frames();
        long sum = 0;
        for (int row = 0; row < rows; ) {
            int offset = consumer.poll();
            if (offset == Ring.WAIT) {
                Waiting.pause();
            } else {
                sum += frames.getLong(offset) + frames.getLong(offset + Long.BYTES);
                consumer.advance();
                row++;
            }
        }
        return sum;
    }
}
