package io.skein.exec.database;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefaultLimitsTest {
    @ParameterizedTest
    @CsvSource({"256, 75", "512, 25", "512, 75", "2048, 50", "16384, 2", "16384, 25", "16384, 75", "262144, 85"})
    void fitBesideTheHeap(long containerMegabytes, int heapPercent) {
        long container = containerMegabytes << 20;
        long heap = container / 100 * heapPercent;

        DefaultLimits limits = DefaultLimits.beside(heap, container);

        assertTrue(heap + limits.memory().bytes() + limits.storage().bytes() < container * 0.9);
        assertTrue(limits.memory().bytes() >= 8 << 20);
    }
}
