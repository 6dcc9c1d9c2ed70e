package io.skein.exec.operator.aggregate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.function.aggregate.StateTable;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.MemoryBudget;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Dictionary;
import io.skein.core.vector.LongVector;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class GroupTableTest {
    private static final List<SqlType> INTEGER = List.of(BuiltinTypes.BIGINT);

    private final MemoryAccount memory = new MemoryBudget("memory_limit", 64 << 20).openAccount();
    private StateTable states = new StateTable();

    /** The batches lead it through ascending keys, direct codes whose ranges and dictionaries change, and hashing. */
    @Property(tries = 60, seed = "1")
    void givesEqualKeysOneGroup(@ForAll long seed, @ForAll @IntRange(min = 1, max = 2) int width) {
        states = new StateTable();
        Random random = new Random(seed);
        List<SqlType> types = List.of(BuiltinTypes.BIGINT, BuiltinTypes.TEXT).subList(0, width);
        GroupKeys keys = new GroupKeys(types, states);
        GroupTable table = open(keys, memory, random.nextInt(10) == 0);
        Map<List<Object>, Integer> expected = new HashMap<>();
        Batch batch = Batch.of(types);
        int ascendingBatches = random.nextInt(3);
        for (int round = 0; round < 8; round++) {
            fill(batch, random, round < ascendingBatches ? round * 1000L - 3000 : 0);
            int[] groups = table.assign(batch);
            for (int row = 0; row < batch.size(); row++) {
                expected.putIfAbsent(batch.row(row), groups[row]);
                assertEquals(expected.get(batch.row(row)), groups[row]);
                assertEquals(batch.row(row), keys.load(groups[row], 1).row(0));
            }
        }
        assertEquals(expected.size(), states.size());
        table.release();
        assertEquals(0, memory.used());
    }

    @Test
    void buildsNoIndexWhileKeysAscend() {
        GroupTable table = open(new GroupKeys(INTEGER, states), memory, false);
        table.assign(integers(1, 1, 2));
        table.assign(integers(2, 5));
        assertTrue(table.isAscending());
        assertEquals(1, table.assign(integers(2))[0]);
        assertFalse(table.isAscending());
        memory.clear();
    }

    @Test
    void changesNothingWhenMemoryIsRefused() {
        GroupTable table = open(new GroupKeys(INTEGER, states), memory.child(0), false);
        table.assign(integers(1, 2));
        assertNull(table.assign(integers(9, 8, 7), false));
        assertEquals(2, states.size());
        memory.clear();
    }

    private GroupTable open(GroupKeys keys, MemoryAccount account, boolean colliding) {
        states.open(account);
        return new GroupTable(keys, states, account, colliding);
    }

    private static Batch integers(long... values) {
        Batch batch = Batch.of(INTEGER);
        batch.reset(values.length);
        System.arraycopy(values, 0, ((LongVector) batch.column(0)).values(), 0, values.length);
        return batch.withSize(values.length);
    }

    /** The integers ascend from a first one that is negative, and are otherwise random within a random range. */
    private static void fill(Batch batch, Random random, long first) {
        int size = 1 + random.nextInt(600);
        batch.reset(size);
        long range = 1L << random.nextInt(random.nextInt(8) == 0 ? 62 : 7);
        boolean nullable = first == 0 && random.nextBoolean();
        for (int row = 0; row < size; row++) {
            long value = first < 0 ? first + row / (3 - batch.width()) : random.nextLong(-range, range);
            batch.column(0).set(row, nullable && random.nextInt(9) == 0 ? null : value);
        }
        if (batch.width() > 1) {
            fillCoded((BytesVector) batch.column(1), size, random, nullable);
        }
        batch.withSize(size);
    }

    private static void fillCoded(BytesVector strings, int size, Random random, boolean nullable) {
        int entries = 1 + random.nextInt(8);
        int shortest = random.nextInt(22);
        BytesVector values = new BytesVector();
        values.reset(entries);
        for (int code = 0; code < entries; code++) {
            values.setString(code, "x".repeat(shortest + code));
        }
        int[] codes = strings.writableCodes();
        for (int row = 0; row < size; row++) {
            codes[row] = random.nextInt(entries);
            if (nullable && random.nextInt(9) == 0) {
                strings.setNull(row);
            }
        }
        strings.decode(new Dictionary(values, entries), size);
    }
}
