package io.skein.exec.session;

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

    /** Those with parameters, by their text. Frameworks prepare a statement anew for each call. */
    private final Map<String, Prepared> parameterized = new LinkedHashMap<>(2 * CAPACITY, 0.75f, true);

    /** Takes note of the only statement of a text with placeholders. */
    void addParameterized(String text, Prepared statement) {
        if (statement.parameterCount() > 0 && text.length() <= MOST_CHARACTERS) {
            parameterized.put(text, statement);
            if (parameterized.size() > CAPACITY) {
                parameterized.remove(parameterized.keySet().iterator().next());
            }
        }
    }

    /** A new statement of a recent text with placeholders, or null. It takes that one's place. */
    @Nullable
    Prepared preparedAgain(String text) {
        return parameterized.computeIfPresent(text, (same, statement) -> statement.again());
    }

    void add(Prepared statement) {
        if (statement.mayShare()) {
            statements.addFirst(statement);
            if (statements.size() > CAPACITY) {
                statements.removeLast();
            }
        }
    }

    /** The statement of a text that is a recent one with other literals, or null. It takes that one's place. */
    @Nullable
    Prepared withLiteralsOf(String text) {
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
