package io.skein.core.catalog;

import java.util.List;

/**
 * The SQL of a view, a default or a check. It is bound again at each use, so it is first rewritten to mean the same in
 * every session and at any time: each literal is spelled as the value that it had, and each sequence and user type
 * by its id.
 *
 * @param dependencies the ids of the user types that the text names and of the sequences that it passes to {@code nextval}
 *     and its kin, each once
 * @param fixed false for a text of format version 1 that is still as its user wrote it
 */
public record StoredSql(String text, List<Long> dependencies, boolean fixed) {
    /** The same meaning in other words. */
    public StoredSql withText(String changed) {
        return new StoredSql(changed, dependencies, fixed);
    }
}
