package io.skein.core.function.regex;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.vector.Bytes;
import java.util.List;
import org.junit.jupiter.api.Test;

class SearchTest {
    private int checksLeft = 100;

    @Test
    void nestedRepetitionsTakeBoundedWork() {
        assertFalse(occurs("^(a+)+$", "a".repeat(5000) + "b"));
        assertFalse(occurs("(a|aa)*c", "a".repeat(5000)));
    }

    @Test
    void aLongTextNeedsNoDeepStack() {
        assertTrue(occurs("^(a|b)*$", "ab".repeat(100_000)));
    }

    @Test
    void aHopelessBackReferenceCanBeCancelled() {
        SqlError error = assertThrows(SqlError.class, () -> occurs("^(a+)*(a+)*\\1\\2c", "a".repeat(200)));
        assertEquals(SqlState.QUERY_CANCELED, error.state());
    }

    @Test
    void anOversizedPatternIsRefused() {
        for (String pattern : List.of("((a{255}){255}){255}", "(".repeat(5000) + ")".repeat(5000))) {
            assertEquals(
                    SqlState.INVALID_REGULAR_EXPRESSION,
                    assertThrows(SqlError.class, () -> occurs(pattern, "a")).state());
        }
    }

    private boolean occurs(String pattern, String text) {
        RegexParser parser = new RegexParser(pattern, new Flags());
        Node tree = parser.parse();
        Search search = new Search(new Program(tree, parser.groups(), false), false, () -> {
            if (--checksLeft == 0) {
                throw SqlState.QUERY_CANCELED.error("cancelled");
            }
        });
        search.open(Bytes.utf8(text).array(), 0, text.length());
        return search.find(0, tree.preference());
    }
}
