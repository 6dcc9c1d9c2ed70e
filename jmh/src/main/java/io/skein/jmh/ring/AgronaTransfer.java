package io.skein.jmh.ring;

import org.agrona.concurrent.MessageHandler;
import org.agrona.concurrent.ringbuffer.OneToOneRingBuffer;

/** A message for each row, through Agrona's own ring. */
record AgronaTransfer(OneToOneRingBuffer ring) implements Transfer {
    private static final int MESSAGE_TYPE = 1;

    @Override
    public void produce(int rows) {
        for (int row = 0; row < rows; ) {
            int index = ring.tryClaim(MESSAGE_TYPE, 2 * Long.BYTES);
            if (index < 0) {
                Waiting.pause();
            } else {
                ring.buffer().putLong(index, row++);
                ring.buffer().putLong(index + Long.BYTES, 1);
                ring.commit(index);
            }
        }
    }

    @Override
    public long consume(int rows) {
        long[] sum = new long[1];
        MessageHandler adder =
                (type, buffer, index, length) -> sum[0] += buffer.getLong(index) + buffer.getLong(index + Long.BYTES);
        for (int received = 0; received < rows; ) {
            int read = ring.read(adder);
            if (read == 0) {
                Waiting.pause();
            }
            received += read;
        }
        return sum[0];
    }
}
