package io.skein.core.function.regex;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.function.regex.Node.Preference;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.BytesVector;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AutomatonTest {
    private static final List<String> LETTERS = List.of("a", "a", "b", "b", "B", " ", "\n", "é", "€");
    private static final List<String> ATOMS = List.of("a", "b", "ab", "é", "€", " ", ".", "[^a]", "\\w", "[aé]");
    private static final List<String> ANCHORS = List.of("^", "$", "\\y", "\\Y", "\\m", "\\M", "\\A", "\\Z");
    private static final List<String> QUANTIFIERS = List.of("", "", "", "", "*", "+", "?", "{2}", "{1,3}", "*?");

    private final Random random = new Random(17);

    @Test
    void agreesWithBacktracking() {
        for (int round = 0; round < 4000; round++) {
            String pattern = pick(List.of("", "", "(?n)", "(?i)")) + sequence(2);
            Flags flags = new Flags();
            flags.asciiOnly = random.nextInt(4) == 0;
            Node tree = new RegexParser(pattern, flags).parse();
            Program program = new Program(tree, 0, false);
            Search search = new Search(program, flags.asciiOnly, () -> {});
            Automaton automaton = new Automaton(program, flags.asciiOnly, () -> {});
            Prefilter prefilter = new Prefilter(tree);
            for (int i = 0; i < 12; i++) {
                String text = text(LETTERS, random.nextInt(14));
                int end = 1 + text.getBytes(StandardCharsets.UTF_8).length;
                byte[] data = padded("a" + text + "ab");
                int from = Utf8.advance(data, 1, end, random.nextInt(3));
                search.open(data, 1, end);
                boolean found = search.find(from, Preference.LONGEST);
                int earliest = automaton.earliestStart(data, 1, from, end, prefilter.prefix());
                String example = pattern + " in \"" + text + "\" from " + from;
                assertEquals(found, earliest >= 0, example);
                if (found) {
                    assertTrue(prefilter.admits(data, from, end) && earliest <= search.bound(0), example);
                    assertEquals(search.bound(1), automaton.longestMatch(data, 1, search.bound(0), end), example);
                }
            }
        }
    }

    @Test
    void givesUpOnExponentiallyManyStates() {
        Node tree = new RegexParser("a[ab]{20}c", new Flags()).parse();
        Automaton automaton = new Automaton(new Program(tree, 0, false), false, () -> {});
        byte[] data = padded(text(List.of("a", "b"), 5000));
        assertEquals(Automaton.GAVE_UP, automaton.earliestStart(data, 0, 0, 5000, new byte[0]));
    }

    private String sequence(int depth) {
        StringBuilder pattern = new StringBuilder();
        for (int parts = 1 + random.nextInt(3); parts > 0; parts--) {
            int choice = random.nextInt(depth > 0 ? 7 : 5);
            if (choice == 0) {
                pattern.append(pick(ANCHORS));
            } else if (choice < 5) {
                pattern.append(pick(ATOMS)).append(pick(QUANTIFIERS));
            } else {
                String other = choice == 5 ? "" : "|" + sequence(depth - 1);
                pattern.append("(" + sequence(depth - 1) + other + ")").append(pick(QUANTIFIERS));
            }
        }
        return pattern.toString();
    }

    private String text(List<String> letters, int length) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < length; i++) {
            text.append(pick(letters));
        }
        return text.toString();
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static byte[] padded(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return Arrays.copyOf(bytes, bytes.length + BytesVector.SLACK);
    }
}
