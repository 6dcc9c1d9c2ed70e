package io.skein.core.transaction;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * The sequences whose positions a transaction's commit is to log. A sequence moves whether or not its user commits, so
 * what this transaction does not log it leaves to the database's next commit.
 */
final class UsedSequences {
    private final Store database;
    private final List<Long> ids = new ArrayList<>();
    private boolean ended;

    UsedSequences(Store database) {
        this.database = database;
    }

    void add(long sequenceId) {
        if (!database.isDurable()) {
            return;
        }
        if (ended) {
            database.unloggedSequences().add(sequenceId);
        } else if (!ids.contains(sequenceId)) {
            ids.add(sequenceId);
        }
    }

    boolean isEmpty() {
        return ids.isEmpty();
    }

    /** Takes on the sequences whose positions no commit of their users has logged. */
    void adoptUnlogged() {
        if (database.unloggedSequences().isEmpty()) {
            return;
        }
        for (Iterator<Long> unlogged = database.unloggedSequences().iterator(); unlogged.hasNext(); ) {
            add(unlogged.next());
            unlogged.remove();
        }
    }

    /** The ids of those that have not been dropped. */
    List<Long> existingIn(Contents contents) {
        return ids.isEmpty()
                ? List.of()
                : ids.stream()
                        .filter(id -> contents.sequences().get(id) != null)
                        .toList();
    }

    void noteLogged() {
        ids.clear();
    }

    /** Serves the next transaction, after one that used no sequence. */
    void reopen() {
        ended = false;
    }

    /** Leaves those that are not logged, and any that are used from now on, to the next commit. */
    void end() {
        ended = true;
        if (!ids.isEmpty()) {
            database.unloggedSequences().addAll(ids);
        }
    }
}
