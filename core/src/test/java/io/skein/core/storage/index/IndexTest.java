package io.skein.core.storage.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.MemoryBudget;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class IndexTest {
    private static final int KEYS = 30_000;

    private final MemoryAccount memory = new MemoryBudget("test", 1 << 30).openAccount();
    private final Random random = new Random(11);
    private final Index index = new Index(memory);
    private final NavigableSet<Pair> model = new TreeSet<>();

    private record Pair(int key, long row) implements Comparable<Pair> {
        @Override
        public int compareTo(Pair other) {
            return key != other.key ? Integer.compare(key, other.key) : Long.compare(row, other.row);
        }
    }

    @AfterEach
    void freeMemory() {
        memory.clear();
    }

    @Test
    void rangesOverRunsAndListsAgreeWithASortedSet() {
        assertRangesAgree();
        index.add(run(randomPairs(70_000)));
        index.add(run(randomPairs(33)));
        assertRangesAgree();
        for (int i = 0; i < 5000; i++) {
            Pair pair = randomPair();
            model.add(pair);
            index.add(entry(pair));
        }
        assertRangesAgree();
    }

    @Test
    void mergingKeepsEveryEntryInFewParts() {
        for (int i = 0; i < 150_000; i++) {
            Pair pair = randomPair();
            model.add(pair);
            index.add(entry(pair));
            Index.Merge merge = index.planMerge();
            if (merge != null) {
                EntryCursor cursor = new EntryCursor().start(new EntryRange(), false);
                merge.parts().forEach(cursor::include);
                index.finishMerge(merge, run(read(cursor)));
            }
        }
        assertTrue(index.parts().length <= 3);
        assertRangesAgree();
    }

    @Test
    void aCommitGivesProvisionalRowsTheirIds() {
        Index changes = new Index(memory);
        changes.add(run(List.of(new Pair(1, 5), new Pair(1, IndexRun.FIRST_PRIVATE_ROW + 2))));
        changes.add(entry(new Pair(2, IndexRun.FIRST_PRIVATE_ROW)));
        index.absorb(changes, 100, 1, new Entry());
        assertEquals(
                List.of(new Pair(1, 5), new Pair(1, 102), new Pair(2, 100)),
                read(new EntryCursor().start(new EntryRange(), false).include(index)));
    }

    @Test
    void aRepeatedKeyIsNoticedWithinASegmentAndBetweenTwo() {
        List<Pair> distinct =
                IntStream.range(0, 40_000).mapToObj(key -> new Pair(key, 0)).toList();
        assertTrue(run(distinct).hasDistinctKeys());
        for (int place : new int[] {1, 1 << 15, 40_000}) {
            List<Pair> pairs = new ArrayList<>(distinct);
            pairs.add(place, new Pair(place - 1, 1));
            assertFalse(run(pairs).hasDistinctKeys());
        }
    }

    @Test
    void runsThatLieApartAreJoinedInTheOrderOfTheirKeys() {
        List<Pair> pairs = randomPairs(3000);
        List<IndexRun> runs = List.of(
                run(pairs.subList(1001, pairs.size())), run(pairs.subList(0, 1000)), run(pairs.subList(1000, 1001)));
        assertTrue(IndexRun.canJoin(List.copyOf(runs)));
        index.add(IndexRun.join(memory, runs));
        assertRangesAgree();
    }

    @Test
    void runsThatOverlapOrAreEmptyOrRenumberedCannotBeJoined() {
        List<Pair> pairs = randomPairs(100);
        IndexRun low = run(pairs.subList(0, 50));
        assertFalse(IndexRun.canJoin(List.of(low, run(pairs.subList(49, 60)))));
        assertFalse(IndexRun.canJoin(List.of(low, run(List.of()))));
        assertFalse(IndexRun.canJoin(List.of(low, run(pairs.subList(50, 60)).renumbered(7))));
    }

    private void assertRangesAgree() {
        EntryCursor cursor = new EntryCursor();
        assertEquals(
                List.copyOf(model), read(cursor.start(new EntryRange(), false).include(index)));
        assertEquals(
                List.copyOf(model.descendingSet()),
                read(cursor.start(new EntryRange(), true).include(index)));
        for (int trial = 0; trial < 2000; trial++) {
            int low = random.nextInt(KEYS);
            int high = low + random.nextInt(20);
            boolean withLow = random.nextBoolean();
            boolean withHigh = low == high || random.nextBoolean();
            boolean backward = random.nextBoolean();
            EntryRange range = new EntryRange();
            range.low().append(key(low), 0, key(low).length);
            range.high().append(key(high), 0, key(high).length);
            range.include(withLow, withHigh);
            if (low == high && withLow) {
                range.startingWith(key(low), 0, key(low).length, true);
            }
            NavigableSet<Pair> expected = model.subSet(
                    new Pair(withLow ? low : low + 1, 0), true, new Pair(withHigh ? high + 1 : high, 0), false);
            assertEquals(
                    List.copyOf(backward ? expected.descendingSet() : expected),
                    read(cursor.start(range, backward).include(index)));
        }
    }

    private List<Pair> randomPairs(int count) {
        List<Pair> pairs = Stream.generate(this::randomPair)
                .limit(count)
                .distinct()
                .sorted()
                .toList();
        model.addAll(pairs);
        return pairs;
    }

    private Pair randomPair() {
        return new Pair(random.nextInt(KEYS), random.nextInt(20) * 1_000_003L);
    }

    private IndexRun run(List<Pair> sorted) {
        SegmentWriter writer = new SegmentWriter(memory, images -> {});
        sorted.forEach(pair -> writer.add(entry(pair)));
        return new IndexRun(memory, writer.finish());
    }

    private static List<Pair> read(EntryCursor cursor) {
        List<Pair> pairs = new ArrayList<>();
        while (cursor.next()) {
            pairs.add(new Pair(
                    ByteBuffer.wrap(cursor.entry().bytes()).getInt(),
                    cursor.entry().row()));
        }
        return pairs;
    }

    private static Entry entry(Pair pair) {
        byte[] key = key(pair.key);
        return new Entry().append(key, 0, key.length).appendRow(pair.row);
    }

    /** Keys vary in length, and none begins another. */
    private static byte[] key(int value) {
        return ByteBuffer.allocate(Integer.BYTES + value % 13).putInt(value).array();
    }
}
