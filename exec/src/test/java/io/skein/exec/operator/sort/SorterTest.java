package io.skein.exec.operator.sort;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Bytes;
import io.skein.exec.runtime.buffer.RandomRows;
import io.skein.exec.runtime.buffer.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SorterTest {
    private static final long AMPLE = 1 << 28;
    private static final long TIGHT = 64 << 10;
    private static final List<SqlType> TEXT_AND_NUMBER = List.of(BuiltinTypes.TEXT, BuiltinTypes.BIGINT);
    private static final List<SortKey> BY_TEXT = List.of(SortKey.ascending(0));

    @Property(tries = 80, seed = "1")
    void sortsStablyInMemoryOrOnDisk(@ForAll long seed) throws IOException {
        RandomRows random = new RandomRows(seed);
        List<SortKey> keys = random.keys();
        Batch unsorted = random.batch(random.below(random.pick(List.of(4, 100, 5000))));
        Batch expected = random.sorted(unsorted, keys);
        try (Workspace space = new Workspace();
                Sorter sorter =
                        sorter(new KeyedRows(random.types(), keys), space, random.pick(List.of(AMPLE, TIGHT, 8192L)))) {
            random.cut(random.below(5) == 0 ? expected : unsorted).forEach(sorter::add);
            sorter.finish();
            assertIterableEquals(
                    RandomRows.rows(expected), RandomRows.drain(sorter.reader(1 + random.below(300))::next));
        }
    }

    @Property(tries = 40, seed = "2")
    void keyRangesInTurnAreTheWholeOrder(@ForAll long seed) throws IOException {
        RandomRows random = new RandomRows(seed);
        List<SortKey> keys = random.keys();
        Batch unsorted = random.batch(random.below(3000));
        KeyedRows keyed = new KeyedRows(random.types(), keys);
        try (Workspace space = new Workspace()) {
            List<Sorter> sorters = Stream.generate(() -> sorter(keyed, space, random.pick(List.of(AMPLE, 8192L))))
                    .limit(1 + random.below(6))
                    .toList();
            List<Batch> batches = random.cut(unsorted);
            for (int i = 0; i < batches.size(); i++) {
                sorters.get(i * sorters.size() / batches.size()).add(batches.get(i));
            }
            for (Sorter sorter : sorters) {
                sorter.endInput(2);
                while (sorter.work()) {
                    // Two readers will merge its runs.
                }
            }
            KeyRanges ranges = KeyRanges.cut(sorters, 1 + random.below(400));
            List<List<Object>> actual = new ArrayList<>();
            try (SortedReader reader = ranges.reader(space.memory(AMPLE))) {
                for (int range = 0; range < ranges.size(); range++) {
                    ranges.seek(reader, range);
                    actual.addAll(RandomRows.drain(reader::next));
                }
            }
            sorters.forEach(Sorter::close);
            assertIterableEquals(RandomRows.rows(random.sorted(unsorted, keys)), actual);
        }
    }

    @Test
    void sortsMoreRowsThanTheCacheHoldsWhateverTheSkew() throws IOException {
        Random random = new Random(3);
        List<String> texts = Stream.generate(() -> switch (random.nextInt(4)) {
                    case 0 -> "the same";
                    case 1 -> "a prefix of several words " + random.nextInt(5000);
                    case 2 -> "x" + Integer.toBinaryString(random.nextInt());
                    default -> Integer.toString(random.nextInt(), 36);
                })
                .limit(5L * BucketSort.MAX_ENTRIES)
                .toList();
        assertSorts(texts, AMPLE, Batch.MAX_ROWS);
    }

    @Test
    void mergesInSeveralPassesWithinItsMemory() throws IOException {
        List<String> texts =
                new Random(4).longs(40_000).mapToObj(Long::toString).toList();
        assertTrue(assertSorts(texts, TIGHT, 100) <= 2 * TIGHT);
    }

    @Test
    void spillsRowsLargerThanItsMemory() throws IOException {
        assertSorts(
                IntStream.range(0, 12)
                        .mapToObj(i -> "z".repeat(400_000) + (i * 5 % 12))
                        .toList(),
                TIGHT,
                2);
    }

    @Test
    void leavesNothingBehindWhenCancelledWhileSpilling() throws IOException {
        AtomicInteger checks = new AtomicInteger();
        Runnable cancelSoon = () -> {
            if (checks.incrementAndGet() == 5000) {
                throw SqlState.QUERY_CANCELED.error("canceled");
            }
        };
        RandomRows random = new RandomRows(5);
        try (Workspace space = new Workspace();
                Sorter sorter = new Sorter(new KeyedRows(random.types(), random.keys()), space.memory(0), cancelSoon)) {
            assertThrows(
                    SqlError.class,
                    () -> Collections.nCopies(50, random.batch(500)).forEach(sorter::add));
            assertTrue(sorter.hasSpilled());
        }
    }

    private static Sorter sorter(KeyedRows keyed, Workspace space, long cap) {
        return new Sorter(keyed, space.memory(cap), () -> {});
    }

    /** Sorts the texts with their positions, and returns the most memory that it took. */
    private static long assertSorts(List<String> texts, long cap, int batchSize) throws IOException {
        List<List<Object>> rows = IntStream.range(0, texts.size())
                .mapToObj(i -> List.<Object>of(Bytes.utf8(texts.get(i)), (long) i))
                .collect(Collectors.toList());
        try (Workspace space = new Workspace()) {
            MemoryAccount memory = space.memory(cap);
            try (Sorter sorter = new Sorter(new KeyedRows(TEXT_AND_NUMBER, BY_TEXT), memory, () -> {})) {
                for (int from = 0; from < rows.size(); from += batchSize) {
                    sorter.add(batchOf(rows.subList(from, Math.min(rows.size(), from + batchSize))));
                }
                sorter.finish();
                rows.sort(Comparator.comparing(row -> (Bytes) row.get(0)));
                assertEquals(cap == TIGHT, sorter.hasSpilled());
                assertIterableEquals(rows, RandomRows.drain(sorter.reader(Batch.MAX_ROWS)::next));
            }
            return memory.peak();
        }
    }

    private static Batch batchOf(List<List<Object>> rows) {
        Batch batch = Batch.of(TEXT_AND_NUMBER);
        batch.reset(rows.size());
        for (int row = 0; row < rows.size(); row++) {
            batch.column(0).set(row, rows.get(row).get(0));
            batch.column(1).set(row, rows.get(row).get(1));
        }
        return batch.withSize(rows.size());
    }
}
