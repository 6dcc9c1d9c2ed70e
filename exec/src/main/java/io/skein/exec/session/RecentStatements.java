package io.skein.exec.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** A session's last few statements that may share their plans, by which to recognize the next without parsing it. */
final class RecentStatements {
    private static final int CAPACITY = 16;

    /** The latest first. */
    private final Deque<Prepared> statements = new ArrayDeque<>();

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
