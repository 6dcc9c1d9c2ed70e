package io.skein.core.catalog;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import io.skein.core.vector.Bytes;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class BoundMapTest {
    private static final PartitionTree ANY = new PartitionTree(
            new TableDefinition(1, new QualifiedName("public", "t"), List.of(), List.of(), List.of(), List.of()),
            Partitions.NONE);

    @Test
    void agreesWithASortedSetThroughAdditionsAndRemovals() {
        Random random = new Random(1);
        TreeSet<Integer> expected = new TreeSet<>();
        BoundMap map = BoundMap.EMPTY;
        for (int step = 0; step < 5000; step++) {
            int number = random.nextInt(300);
            if (expected.add(number)) {
                map = map.with(stretch(number), ANY);
            } else {
                expected.remove(number);
                map = map.without(stretch(number));
            }
            int probe = random.nextInt(300);
            assertEquals(expected.size(), map.size());
            assertStartsAt(expected.ceiling(probe), map.atOrAfter(key(probe)));
            assertStartsAt(expected.lower(probe), map.before(key(probe)));
            if (expected.contains(probe)) {
                assertStartsAt(probe, map.get(expected.headSet(probe).size()));
            }
        }
    }

    @Test
    void staysShallowWhenStretchesComeInOrder() {
        BoundMap map = BoundMap.EMPTY;
        // A tree that did not balance itself would overflow the stack.
        for (int number = 0; number < 50_000; number++) {
            map = map.with(stretch(number), ANY);
        }
        assertStartsAt(12_345, map.get(12_345));
    }

    private static void assertStartsAt(@Nullable Integer number, BoundMap.@Nullable Entry entry) {
        if (number == null) {
            assertNull(entry);
        } else {
            assertArrayEquals(key(number), entry.from());
        }
    }

    private static PartitionBound.Range stretch(int number) {
        return new PartitionBound.Range(Bytes.wrap(key(number)), Bytes.wrap(key(number + 1)));
    }

    /** Longer than the prefix that an entry keeps, which decides only some comparisons. */
    private static byte[] key(int number) {
        return ByteBuffer.allocate(9).putInt(5, number).array();
    }
}
