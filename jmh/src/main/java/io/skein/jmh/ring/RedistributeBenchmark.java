package io.skein.jmh.ring;

import io.skein.core.vector.Batch;
import io.skein.exec.buffer.BatchSpool;
import io.skein.exec.exchange.BatchChannel;
import io.skein.exec.exchange.Lane;
import io.skein.exec.exchange.Ring;
import java.util.concurrent.CompletableFuture;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** One lane of a Redistribute, whose consumer reads all along or stalls until the producer has sent everything. */
public class RedistributeBenchmark extends TwoThreads {
    private static final int RING_BYTES = 1 << 20;
    private static final int OVERFLOW_MEMORY_BYTES = 8 * RING_BYTES;

    @Param({"false", "true"})
    public boolean stalled;

    @Benchmark
    public long lane() {

        try (BatchSpool overflow = new BatchSpool(NumberedRows.TYPES, memory.child(OVERFLOW_MEMORY_BYTES))) {
            Ring ring = new Ring(memory, RING_BYTES, Ring.PUBLICATION_BYTES, () -> {}, () -> {});
            Lane lane = new Lane(new BatchChannel(NumberedRows.TYPES, ring), overflow);
            CompletableFuture<Void> produced = CompletableFuture.runAsync(() -> produce(lane), producer);
            if (stalled) {
                produced.join();
            }
            long sum = NumberedRows.sum(lane::receive, ROWS);
            produced.join();
            return sum;
        } finally {
            memory.clear();
        }
    }

    private static void produce(Lane lane) {
        Batch batch = Batch.of(NumberedRows.TYPES);
        for (int first = 0; first < ROWS; first += batch.size()) {
            lane.send(NumberedRows.fill(batch, first), 0, Batch.MAX_ROWS);
        }
        lane.finish();
    }
}
