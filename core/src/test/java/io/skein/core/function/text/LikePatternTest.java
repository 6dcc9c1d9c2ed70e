package io.skein.core.function.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class LikePatternTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void matchesAsTheEquivalentRegularExpressionWhateverLiesBesideTheText() {
        for (int i = 0; i < 20_000; i++) {
            String pattern = word("ab`é%%_", 7);
            String text = word("aab`é語", 24);
            int length = Bytes.utf8(text).length();
            byte[] surrounded =
                    Bytes.utf8("ab" + text + "ab".repeat(BytesVector.SLACK)).array();
            assertEquals(
                    text.matches(pattern.replace("_", ".").replace("%", ".*")),
                    new LikePattern(Bytes.utf8(pattern).array(), false).matches(surrounded, 2, 2 + length),
                    () -> text + " LIKE " + pattern);
        }
    }

    private String word(String alphabet, int lengthBound) {
        return random.ints(random.nextInt(lengthBound), 0, alphabet.length())
                .mapToObj(letter -> alphabet.substring(letter, letter + 1))
                .collect(Collectors.joining());
    }
}
