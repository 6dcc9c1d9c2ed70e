package io.skein.exec.runtime.exchange;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.MemoryBudget;
import io.skein.core.memory.MemoryLimit;
import io.skein.core.memory.TemporaryDirectory;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class RingTest {
    private final MemoryAccount memory = new MemoryBudget("memory_limit", 1 << 20).openAccount();
    private final Semaphore producerWakeUps = new Semaphore(0);
    private final Semaphore consumerWakeUps = new Semaphore(0);

    @AfterEach
    void free() {
        memory.clear();
    }

    @Test
    void framesStayPrivateUntilFourKilobytesAreWritten() {
        Ring ring = ring(32 << 10);
        for (int frame = 0; frame < 4; frame++) {
            assertEquals(Ring.WAIT, ring.consumer().poll());
            write(ring, 1016);
        }
        assertEquals(1, ring.producer().publications());
        assertEquals(1, consumerWakeUps.availablePermits());
        assertNotEquals(Ring.WAIT, ring.consumer().poll());
    }

    @Test
    void detachingPublishesTheLastFramesBeforeTheEnd() {
        Ring ring = ring(1024);
        write(ring, 8);
        ring.producer().detach();
        assertEquals(Long.BYTES, ring.consumer().poll());
        ring.consumer().advance();
        assertEquals(Ring.ENDED, ring.consumer().poll());
    }

    @Test
    void aProducerThatFoundItFullIsWokenWhenHalfIsFree() {
        Ring ring = ring(1024);
        for (int frame = 0; frame < 4; frame++) {
            write(ring, ring.maxFrameBytes());
        }
        assertEquals(Ring.WAIT, ring.producer().claim(1));
        for (int frame = 0; frame < 2; frame++) {
            assertEquals(0, producerWakeUps.availablePermits());
            ring.consumer().poll();
            ring.consumer().advance();
        }
        assertEquals(1, producerWakeUps.availablePermits());
    }

    @Test
    void aFreedRingFailsInsteadOfTouchingItsMemory() {
        Ring ring = ring(1024);
        assertThrows(
                IndexOutOfBoundsException.class, () -> ring.frames().block().write(1020, new long[1], 0, 1));
        memory.clear();
        assertThrows(IndexOutOfBoundsException.class, () -> ring.frames().getInt(0));
        assertThrows(IndexOutOfBoundsException.class, () -> ring.consumer().poll());
    }

    @Test
    void framesAndCursorsSurviveBeingPagedOut(@TempDir Path directory) {
        MemoryAccount idle = MemoryBudget.strict(
                        MemoryLimit.own("memory_limit", 1 << 20), new TemporaryDirectory(directory), () -> false)
                .openAccount();
        Ring ring = new Ring(idle, 1024, Ring.PUBLICATION_BYTES, () -> {}, () -> {});
        ring.frames().putLong(ring.producer().claim(Long.BYTES), 42);
        ring.producer().advance();
        ring.producer().detach();
        long before = ring.frames().addressOffset();
        assertTrue(idle.pageOut());
        assertNotEquals(before, ring.frames().addressOffset());
        assertEquals(42, ring.frames().getLong(ring.consumer().poll()));
        ring.consumer().advance();
        assertEquals(Ring.ENDED, ring.consumer().poll());
        idle.clear();
    }

    @Test
    @Timeout(60)
    void endsThatSleepUntilWokenMoveEveryFrameInOrder() throws InterruptedException {
        Ring ring = ring(1024);
        int frames = 20_000;
        CompletableFuture<Void> producer =
                CompletableFuture.runAsync(() -> produce(ring, frames), task -> new Thread(task).start());
        int read = 0;
        for (int offset = ring.consumer().poll();
                offset != Ring.ENDED;
                offset = ring.consumer().poll()) {
            if (offset == Ring.WAIT) {
                consumerWakeUps.acquire();
            } else {
                assertEquals(read++, ring.frames().getInt(offset));
                ring.consumer().advance();
            }
        }
        producer.join();
        assertEquals(frames, read);
    }

    private void produce(Ring ring, int frames) {
        Random random = new Random(1);
        for (int frame = 0; frame < frames; ) {
            int offset = ring.producer().claim(random.nextInt(Integer.BYTES, ring.maxFrameBytes() + 1));
            if (offset == Ring.WAIT) {
                producerWakeUps.acquireUninterruptibly();
            } else {
                ring.frames().putInt(offset, frame++);
                ring.producer().advance();
            }
        }
        ring.producer().detach();
    }

    private Ring ring(int bytes) {
        return new Ring(memory, bytes, Ring.PUBLICATION_BYTES, producerWakeUps::release, consumerWakeUps::release);
    }

    private static void write(Ring ring, int length) {
        assertNotEquals(Ring.WAIT, ring.producer().claim(length));
        ring.producer().advance();
    }
}
