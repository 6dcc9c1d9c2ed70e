package io.skein.core.vector;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DecimalVectorTest {
    @Test
    void staysUniformWhileScalesAgree() {
        DecimalVector vector = of("1.50", null, "-2.25");
        assertTrue(vector.isUniform());
        assertEquals(2, vector.uniformScale());
    }

    @Test
    void keepsEachScaleOnceTheyDiffer() {
        DecimalVector vector = of("1.50", "7", "123456789012345678901234567890.1");
        assertFalse(vector.isUniform());
        assertEquals(Arrays.asList("1.50", "7", "123456789012345678901234567890.1"), texts(vector, 3));
    }

    @Test
    void copiesFromVectorsOfOtherScalesAsItGrows() {
        DecimalVector vector = of("1.5");
        vector.copyRange(1, of("0.001", null), 0, 2);
        vector.copyRange(3, of("9", "1e30"), 1, 1);
        assertEquals(Arrays.asList("1.5", "0.001", null, "1" + "0".repeat(30)), texts(vector, 4));
    }

    private static DecimalVector of(String... values) {
        DecimalVector vector = new DecimalVector();
        vector.reset(values.length);
        for (int row = 0; row < values.length; row++) {
            vector.set(row, values[row] == null ? null : Numeric.of(new BigDecimal(values[row])));
        }
        return vector;
    }

    private static List<String> texts(Vector vector, int count) {
        return IntStream.range(0, count)
                .mapToObj(row -> Objects.toString(vector.get(row), null))
                .toList();
    }
}
