package io.skein.exec.operator.sort;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.key.KeyBytes;
import io.skein.core.type.key.KeyEncoder;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Numeric;
import io.skein.exec.runtime.buffer.RandomRows;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class KeyEncodingTest {
    @Property(tries = 300, seed = "1")
    void keysCompareAsTheirRowsDo(@ForAll long seed) {
        RandomRows random = new RandomRows(seed);
        List<SortKey> keys = random.keys();
        Batch batch = random.batch(40);
        Comparator<Integer> order = random.order(batch, keys);
        BytesVector encoded = new KeyEncoder(random.types(), keys).encode(batch);
        for (int pair = 0; pair < 40 * 40; pair++) {
            int left = pair / 40;
            int right = pair % 40;
            assertEquals(
                    order.compare(left, right),
                    Integer.signum(KeyBytes.compare(encoded, left, encoded, right)),
                    () -> batch.row(left) + " and " + batch.row(right) + " by " + keys);
        }
    }

    @Property(tries = 100, seed = "2")
    void theKeyOfTheFirstColumnBeginsExactlyTheKeysThatAgreeInIt(@ForAll long seed) {
        RandomRows random = new RandomRows(seed);
        List<SortKey> keys = random.keys();
        Batch batch = random.batch(40);
        KeyEncoder encoder = new KeyEncoder(random.types(), keys);
        byte[] prefix = KeyBytes.copy(new KeyEncoder(random.types(), keys.subList(0, 1)).encode(batch), 0);
        BytesVector encoded = encoder.encode(batch);
        for (int row = 0; row < batch.size(); row++) {
            int mismatch = Arrays.mismatch(prefix, KeyBytes.copy(encoded, row));
            assertEquals(
                    random.order(batch, keys.subList(0, 1)).compare(0, row) == 0,
                    mismatch < 0 || mismatch == prefix.length);
        }
    }

    @Test
    void integersOfAllWidthsHaveTheSameKeys() {
        assertArrayEquals(key(BuiltinTypes.SMALLINT, -300L), key(BuiltinTypes.BIGINT, -300L));
    }

    @Test
    void theStoredFormatStaysAsItIs() {
        assertEquals("49", hex(BuiltinTypes.INTEGER, 0L));
        assertEquals("f803e8", hex(BuiltinTypes.INTEGER, 1000L));
        assertEquals("07fc18", hex(BuiltinTypes.INTEGER, -1000L));
        assertEquals("ff", hex(BuiltinTypes.TEXT, null));
        assertEquals("636401", hex(BuiltinTypes.CHAR, Bytes.utf8("ab  ")));
        assertEquals("01bff0000000000000", hex(BuiltinTypes.DOUBLE, 1.0));
        assertEquals("044a14d1120d7b16000001", hex(BuiltinTypes.NUMERIC, Numeric.of(150, 2)));
    }

    private static String hex(SqlType type, Object datum) {
        return HexFormat.of().formatHex(key(type, datum));
    }

    private static byte[] key(SqlType type, Object datum) {
        Batch row = Batch.of(List.of(type)).withSize(1);
        row.column(0).fill(datum, 1);
        return KeyBytes.copy(new KeyEncoder(List.of(type), List.of(SortKey.ascending(0))).encode(row), 0);
    }
}
