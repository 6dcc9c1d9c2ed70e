package io.skein.jmh.ring;

import java.util.Queue;

/** An object for each row, through a JCTools queue. */
record QueueTransfer(Queue<Row> queue) implements Transfer {
    record Row(long first, long second) {}

    @Override
    public void produce(int rows) {
        for (int number = 0; number < rows; number++) {
            Row row = new Row(number, 1);
            while (!queue.offer(row)) {
                Waiting.pause();
            }
        }
    }

    @Override
    public long consume(int rows) {
        long sum = 0;
        for (int received = 0; received < rows; ) {
            Row row = queue.poll();
            if (row == null) {
                Waiting.pause();
            } else {
                sum += row.first + row.second;
                received++;
            }
        }
        return sum;
    }
}
