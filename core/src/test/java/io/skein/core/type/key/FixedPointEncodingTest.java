package io.skein.core.type.key;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.NumericText;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.List;
import org.junit.jupiter.api.Test;

class FixedPointEncodingTest {
    private static final List<String> VALUES = List.of("""
            -Infinity -1e30 -10000000000000000.01 -10000000000000000.00 -9999999999999999.995 -9999999999999999.99
            -1.001 -1 -1.00 -0.001 0 0.00 0.001 0.002 0.01 1.5 1.50 1.500
            9999999999999999.99 9999999999999999.995 10000000000000000.00 1e30 Infinity NaN""".split("\\s", -1));

    @Test
    void ordersValuesOfAnyScaleAsAnIndexDoes() {
        List<SqlType> types = List.of(BuiltinTypes.NUMERIC.withModifiers(List.of(18, 2)));
        int count = VALUES.size();
        Vector[] column = {Vector.of(types.get(0))};
        column[0].reset(count);
        for (int row = 0; row < count; row++) {
            column[0].set(row, NumericText.parse(VALUES.get(row)));
        }
        List<SortKey> order = List.of(SortKey.ascending(0));
        BytesVector stored = new KeyEncoder(types, order).encode(column, 1, count);
        BytesVector temporary = KeyEncoder.temporary(types, order).encode(column, 1, count);
        assertEquals(3, temporary.lengths()[VALUES.indexOf("1.50")]);
        for (int left = 0; left < count; left++) {
            for (int right = 0; right < count; right++) {
                assertEquals(
                        Integer.signum(KeyBytes.compare(stored, left, stored, right)),
                        Integer.signum(KeyBytes.compare(temporary, left, temporary, right)),
                        VALUES.get(left) + " and " + VALUES.get(right));
            }
        }
    }
}
