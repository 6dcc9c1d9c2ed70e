package io.skein.exec.replication.apply;

import io.skein.core.catalog.QualifiedName;
import java.util.HashSet;
import java.util.Set;

/**
 * Tells that a commit has changed a subscription's tables.
 *
 * @param position in the publisher's log, after the commit
 * @param time as a {@code timestamptz}
 * @param tables the local ones
 */
public record CommitNotice(String subscription, long position, long time, Set<QualifiedName> tables) {
    /** One notice for this commit and a later one of the same subscription. */
    public CommitNotice followedBy(CommitNotice later) {
        Set<QualifiedName> both = new HashSet<>(tables);
        both.addAll(later.tables);
        return new CommitNotice(subscription, later.position, later.time, both);
    }
}
