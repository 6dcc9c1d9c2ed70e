package io.skein.exec.command;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A session's last few statements, by which to recognize the next without parsing it. */
final class RecentStatements {
    private static final int CAPACITY = 16;

    /** A longer text is seldom prepared twice, and its plan is large. */
    private static final int MOST_CHARACTERS = 4096;

    /** Those that may share their plans, the latest first. */
    private final Deque<Prepared> statements = new ArrayDeque<>();

    /** By their text, which may have placeholders. Frameworks prepare a statement anew for each call. */
    private final Map<String, Prepared> withPlaceholders = new LinkedHashMap<>(2 * CAPACITY, 0.75f, true);

    /** The same for texts in which a question mark is an operator. */
    private final Map<String, Prepared> plain = new LinkedHashMap<>(2 * CAPACITY, 0.75f, true);

    /** Takes note of the only statement of a text, if it is of a kind that tends to come again. */
    void addText(String text, boolean placeholders, Prepared statement) {
        boolean recurs = statement.parameterCount() > 0 || statement.isQuery();
        if (recurs && text.length() <= MOST_CHARACTERS) {
            Map<String, Prepared> texts = placeholders ? withPlaceholders : plain;
            texts.put(text, statement);
            if (texts.size() > CAPACITY) {
                texts.remove(texts.keySet().iterator().next());
            }
        }
    }

    /** A new statement of a recent text, or of one with other literals; or null. It takes that one's place. */
    @Nullable
    Prepared recognize(String text, boolean placeholders) {
        Prepared similar = placeholders ? null : withLiteralsOf(text);
        return similar != null
                ? similar
                : (placeholders ? withPlaceholders : plain).computeIfPresent(text, (same, known) -> known.again());
    }

    void add(Prepared statement) {
        if (statement.mayShare()) {
            statements.addFirst(statement);
            if (statements.size() > CAPACITY) {
                statements.removeLast();
            }
        }
    }

    private @Nullable Prepared withLiteralsOf(String text) {
        // Mostly it is the latest one, which takes no iterator to replace.
        Prepared latest = statements.peekFirst();
        Prepared repeated = latest == null ? null : latest.withLiteralsOf(text);
        if (repeated == null) {
            return search(text);
        }
        statements.removeFirst();
        statements.addFirst(repeated);
        return repeated;
    }

    private @Nullable Prepared search(String text) {
        for (Iterator<Prepared> models = statements.iterator(); models.hasNext(); ) {
            Prepared statement = models.next().withLiteralsOf(text);
            if (statement != null) {
                models.remove();
                statements.addFirst(statement);
                return statement;
            }
        }
        return null;
    }
}
