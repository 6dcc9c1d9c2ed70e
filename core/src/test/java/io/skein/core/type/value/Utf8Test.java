package io.skein.core.type.value;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class Utf8Test {
    private static final int[] TELLING_BYTES = {
        'a', 0, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC1, 0xC2, 0xE0, 0xED, 0xF0, 0xF4, 0xF5, 0xFF
    };

    @Test
    void acceptsWhatSurvivesDecodingAndHoldsNoZero() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 20_000; i++) {
            byte[] bytes = new byte[random.nextInt(4, 20)];
            Arrays.fill(bytes, (byte) 'x');
            int start = random.nextInt(bytes.length - 3);
            for (int at = start + random.nextInt(4); at >= start; at--) {
                bytes[at] = (byte) TELLING_BYTES[random.nextInt(TELLING_BYTES.length)];
            }
            String decoded = Utf8.decode(bytes, 0, bytes.length);
            boolean valid = Arrays.equals(bytes, decoded.getBytes(StandardCharsets.UTF_8)) && decoded.indexOf(0) < 0;
            assertEquals(valid, isAccepted(bytes), () -> HexFormat.of().formatHex(bytes));
        }
    }

    private static boolean isAccepted(byte[] bytes) {
        try {
            Utf8.validate(bytes, 0, bytes.length);
            return true;
        } catch (SqlError refusal) {
            assertEquals(SqlState.CHARACTER_NOT_IN_REPERTOIRE, refusal.state());
            return false;
        }
    }
}
