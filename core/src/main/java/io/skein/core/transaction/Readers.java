package io.skein.core.transaction;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.memory.MappedFile;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The commit that is published, the readers of it and of older ones, and the memory that waits for them to leave. */
final class Readers {
    /** An {@code ArrayDeque} that fails to grow loses all its elements. */
    @SuppressWarnings("JdkObsolete")
    private final Queue<Retired> retired = new LinkedList<>();

    private volatile Published published = new Published(0, Contents.EMPTY);
    private @Nullable Pin oldest;
    private @Nullable Pin newest;
    private long tickets;

    /** The database as of a commit. */
    record Published(long commit, Contents contents) {}

    /** Keeps the versions of a commit from being compacted, and all memory that is reachable from now on from being freed. */
    static final class Pin {
        final long commit;
        final Contents contents;
        /** Those as of the commit, which are older if the pin repeats another's. */
        private final Contents contentsThen;

        private final long ticket;
        private @Nullable Pin older;
        private @Nullable Pin newer;
        private boolean released;

        private Pin(Published now, @Nullable Pin sameCommit, long ticket) {
            this.commit = sameCommit == null ? now.commit : sameCommit.commit;
            this.contents = now.contents;
            this.contentsThen = sameCommit == null ? now.contents : sameCommit.contentsThen;
            this.ticket = ticket;
        }

        /** Whether a table's storage cannot show the rows that the table had as of the commit. */
        @SuppressWarnings("ReferenceEquality") // Each commit of DDL makes new contents.
        boolean missesRowsOf(long tableId, SharedTable storage) {
            return contentsThen != contents
                    && contents.tables().get(tableId) == storage
                    && contentsThen.isRewrittenIn(contents, tableId);
        }

        /** The storage that a table had as of the commit, if it is to be read and has all that the table has now. */
        @Nullable
        SharedTable formerStorageOf(TableDefinition table, SharedTable storage) {
            SharedTable former = contentsThen.tables().get(table.id());
            boolean serves = storage.sparesEarlierReaders
                    && former != null
                    && storage.filledColumns.isEmpty()
                    && former.filledColumns.stream()
                            .allMatch(id -> id
                                    < contentsThen.catalog().table(table.id()).nextColumnId())
                    && contentsThen.catalog().table(table.id()).agreesOnTypesWith(table)
                    && table.indexes().stream().allMatch(index -> former.stored.index(index.id()) != null);
            return serves ? former : null;
        }
    }

    private record Retired(long lastTicket, Runnable free) {}

    Published published() {
        return published;
    }

    /** Shows a commit, and with it those before it. Does nothing if a later one is shown already. */
    synchronized void publish(Published commit) {
        if (commit.commit >= published.commit) {
            published = commit;
        }
    }

    /** Pins the published contents, with the commit of a pin that is held or else the published one. */
    synchronized Pin pin(@Nullable Pin sameCommit) {
        MappedFile.advanceRound();
        Pin pin = new Pin(published, sameCommit, ++tickets);
        pin.older = newest;
        if (newest == null) {
            oldest = pin;
        } else {
            newest.newer = pin;
        }
        newest = pin;
        return pin;
    }

    /** Doing it again does nothing. */
    synchronized void unpin(Pin pin) {
        if (pin.released) {
            return;
        }
        pin.released = true;
        if (pin.older == null) {
            oldest = pin.newer;
        } else {
            pin.older.newer = pin.newer;
        }
        if (pin.newer == null) {
            newest = pin.older;
        } else {
            pin.newer.older = pin.older;
        }
        reclaim();
    }

    /** No reader, now or later, is at an older commit. */
    synchronized long horizon() {
        long horizon = published.commit;
        for (Pin pin = oldest; pin != null; pin = pin.newer) {
            horizon = Math.min(horizon, pin.commit);
        }
        return horizon;
    }

    /** The commits that readers are at. */
    synchronized Set<Long> pinnedCommits() {
        Set<Long> commits = new HashSet<>();
        for (Pin pin = oldest; pin != null; pin = pin.newer) {
            commits.add(pin.commit);
        }
        return commits;
    }

    /** Frees memory that no new reader can reach, once the present ones have left. */
    synchronized void retire(Runnable free) {
        retired.add(new Retired(tickets, free));
        reclaim();
    }

    private void reclaim() {
        while (!retired.isEmpty() && (oldest == null || retired.element().lastTicket < oldest.ticket)) {
            retired.remove().free.run();
        }
    }
}
