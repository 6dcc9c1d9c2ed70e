package io.skein.core.vector;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BytesVectorTest {
    @Test
    void matchesBytesAsArraysDoWhateverFollowsThem() {
        Random random = new Random(1);
        BytesVector vector = new BytesVector();
        for (int round = 0; round < 5_000; round++) {
            byte[] first = new byte[random.nextInt(40)];
            random.nextBytes(first);
            byte[] second = Arrays.copyOf(first, first.length + random.nextInt(5) / 4);
            if (second.length > 0 && random.nextBoolean()) {
                second[random.nextInt(second.length)]++;
            }
            vector.reset(2);
            vector.setBytes(0, first);
            vector.setBytes(1, second);
            assertEquals(Arrays.equals(first, second), vector.hasSameBytes(0, vector, 1));
        }
    }
}
