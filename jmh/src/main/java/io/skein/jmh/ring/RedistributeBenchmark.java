package io.skein.jmh.ring;

import io.skein.core.vector.Batch;
import io.skein.exec.operator.gather.RedistributeChannel;
import io.skein.exec.runtime.buffer.BatchSpool;
import io.skein.exec.runtime.exchange.BatchChannel;
import io.skein.exec.runtime.exchange.Ring;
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
            RedistributeChannel lane = new RedistributeChannel(new BatchChannel(NumberedRows.TYPES, ring), overflow);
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

    private static void produce(RedistributeChannel lane) {
        Batch batch = Batch.of(NumberedRows.TYPES);
        for (int first = 0; first < ROWS; first += batch.size()) {
            lane.send(NumberedRows.fill(batch, first), 0, Batch.MAX_ROWS);
        }
        lane.finish();
    }
}
