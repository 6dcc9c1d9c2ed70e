package io.skein.core.storage.chunk;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.MemoryBudget;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ChunksTest {
    private final MemoryAccount memory = new MemoryBudget("test", 1 << 30).openAccount();
    private final Random random = new Random(7);

    @AfterEach
    void freeMemory() {
        memory.clear();
    }

    @Test
    void integersOfEveryWidthComeBack() {
        for (int bits = 0; bits <= Long.SIZE; bits += 4) {
            long mask = bits == Long.SIZE ? -1 : (1L << bits) - 1;
            assertRoundTrips(Layout.LONG, () -> (random.nextLong() & mask) - 100);
        }
    }

    @Test
    void doublesComeBackBitForBit() {
        List<Double> special = List.of(0.0, -0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, -1.5);
        assertRoundTrips(Layout.DOUBLE, () -> special.get(random.nextInt(special.size())));
    }

    @Test
    void decimalsKeepTheirScales() {
        Numeric wide = Numeric.of(new BigDecimal("-123456789012345678901234567890.50"));
        assertRoundTrips(Layout.DECIMAL, () -> Numeric.of(random.nextInt(100_000), 2));
        assertRoundTrips(Layout.DECIMAL, () -> Numeric.of(random.nextLong(), random.nextInt(19)));
        assertRoundTrips(
                Layout.DECIMAL,
                () -> List.of(wide, Numeric.NAN, Numeric.of(1, 0)).get(random.nextInt(3)));
    }

    @Test
    void stringsComeBackWhateverTheirLengthsAndRepeats() {
        for (int distinct : new int[] {1, 3, 300, 1 << 20}) {
            assertRoundTrips(Layout.BYTES, () -> Bytes.utf8(String.format("%09d", random.nextInt(distinct))));
            assertRoundTrips(
                    Layout.BYTES, () -> Bytes.utf8(("é" + random.nextInt(distinct)).repeat(random.nextInt(3))));
        }
    }

    @Test
    void repeatedStringsTakeAByteEach() {
        Chunk chunk = encode(Layout.BYTES, values(60_000, 0, () -> Bytes.utf8("category " + random.nextInt(200))));
        assertInstanceOf(DictionaryChunk.class, chunk);
        assertTrue(chunk.image().size() < 66_000);
    }

    @Test
    void selectionOnPackedIntegersAgreesWithComparison() {
        for (long range : new long[] {200, 50_000, 1L << 31, 1L << 62}) {
            List<Object> values = values(2000, 0, () -> random.nextLong(range) - range / 2);
            IntegerChunk chunk = (IntegerChunk) encode(Layout.LONG, values);
            int[] rows = new int[1900];
            int count = chunk.select(100, 1900, -range / 4, Long.MAX_VALUE, rows);
            count = chunk.refine(100, rows, count, Long.MIN_VALUE, range / 8);
            int[] expected = IntStream.range(0, 1900)
                    .filter(row ->
                            (Long) values.get(100 + row) >= -range / 4 && (Long) values.get(100 + row) <= range / 8)
                    .toArray();
            assertArrayEquals(expected, Arrays.copyOf(rows, count));
        }
    }

    @Test
    void sketchesOfSeveralChunksCountTheirDistinctValuesTogether() {
        DistinctSketch sketch = new DistinctSketch();
        for (int chunk = 0; chunk < 4; chunk++) {
            sketch.add(encode(Layout.LONG, values(50_000, 0, () -> random.nextLong(20_000))));
        }
        assertEquals(20_000, sketch.estimate(), 2000);
    }

    private void assertRoundTrips(Layout layout, Supplier<Object> source) {
        for (double nullShare : new double[] {0, 0.3, 1}) {
            for (int size : new int[] {1, 9, 3000}) {
                List<Object> values = values(size, nullShare, source);
                assertReads(layout, values, reopenedElsewhere(encode(layout, values)));
            }
        }
    }

    private void assertReads(Layout layout, List<Object> values, Chunk chunk) {
        int from = random.nextInt(values.size());
        int count = values.size() - from;
        Vector result = Vector.of(layout);
        chunk.read(from, count, result);
        assertEquals(values.subList(from, values.size()), datums(result, count));
        for (int step : new int[] {2, 11}) {
            int[] rows =
                    IntStream.range(0, count).filter(row -> row % step == 0).toArray();
            chunk.gather(from, rows, rows.length, result);
            assertEquals(
                    IntStream.of(rows).mapToObj(row -> values.get(from + row)).toList(), datums(result, rows.length));
        }
        result.reset(values.size());
        for (int row = 0; row < values.size(); row++) {
            chunk.readRow(row, result, row);
        }
        assertEquals(values, datums(result, values.size()));
    }

    private Chunk reopenedElsewhere(Chunk chunk) {
        Block copy = memory.allocate(chunk.image().size());
        chunk.image().copyTo(0, copy, 0, copy.size());
        memory.free(chunk.image());
        return Chunk.open(copy);
    }

    private List<Object> values(int size, double nullShare, Supplier<Object> source) {
        return Stream.generate(() -> random.nextDouble() < nullShare ? null : source.get())
                .limit(size)
                .toList();
    }

    private Chunk encode(Layout layout, List<Object> values) {
        Vector vector = Vector.of(layout);
        vector.reset(values.size());
        for (int row = 0; row < values.size(); row++) {
            vector.set(row, values.get(row));
        }
        return Chunks.encode(vector, values.size(), memory);
    }

    private static List<Object> datums(Vector vector, int count) {
        return IntStream.range(0, count).mapToObj(vector::get).toList();
    }
}
