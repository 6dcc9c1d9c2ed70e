package io.skein.jmh.ring;

import io.skein.core.memory.Block;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.exec.runtime.exchange.BatchChannel;
import io.skein.exec.runtime.exchange.Ring;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.agrona.concurrent.ringbuffer.OneToOneRingBuffer;
import org.agrona.concurrent.ringbuffer.RingBufferDescriptor;
import org.jctools.queues.atomic.SpscAtomicArrayQueue;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Moves 16-byte rows between two threads: through Skein's ring in four ways, and through two libraries' queues. */
public class RingBenchmark extends TwoThreads {
    private static final int ROW_BYTES = 16;

    @Param({"64", "1024", "4096"})
    public int kilobytes;

    @Benchmark
    public long cursorsPerRow() {
        return run(new RowTransfer(ring(0)));
    }

    @Benchmark
    public long batchedCursors() {
        return run(new RowTransfer(ring(Ring.PUBLICATION_BYTES)));
    }

    @Benchmark
    public long columnBatches() {
        return run(new ColumnTransfer(new BatchChannel(NumberedRows.TYPES, ring(Ring.PUBLICATION_BYTES))));
    }

    @Benchmark
    public long handles() {
        return run(new HandleTransfer(new BatchChannel(List.of(BuiltinTypes.TEXT), ring(Ring.PUBLICATION_BYTES))));
    }

    @Benchmark
    public long agronaRing() {
        int bytes = (kilobytes << 10) + RingBufferDescriptor.TRAILER_LENGTH;
        Block block = memory.allocate(bytes);
        block.fill(0, bytes, (byte) 0);
        return run(new AgronaTransfer(new OneToOneRingBuffer(block.buffer())));
    }

    @Benchmark
    public long jctoolsQueue() {
        return run(new QueueTransfer(new SpscAtomicArrayQueue<>((kilobytes << 10) / ROW_BYTES)));
    }

    private Ring ring(int publicationBytes) {
        return new Ring(memory, (long) kilobytes << 10, publicationBytes, () -> {}, () -> {});
    }

    private long run(Transfer transfer) {
        CompletableFuture<Void> produced = CompletableFuture.runAsync(() -> transfer.produce(ROWS), producer);
        long sum = transfer.consume(ROWS);
        produced.join();
        memory.clear();
        return sum;
    }
}
