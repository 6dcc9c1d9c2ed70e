package io.skein.exec.replication.apply;

import io.skein.core.memory.TemporaryFile;
import io.skein.core.storage.table.RowIds;
import io.skein.core.vector.Batch;
import io.skein.exec.replication.pgoutput.RemoteCommit;
import io.skein.exec.replication.pgoutput.RemoteTable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The decoded changes of one streamed transaction, or of a parcel of small ones, in their order. It belongs to a worker
 * until it is ready, and then to the installer.
 */
final class ChangeSet {
    private final ApplyContext context;
    private final int worker;
    private final boolean streamed;
    private final List<Step> steps = new ArrayList<>();
    private final List<Commit> commits = new ArrayList<>();
    private final Set<Long> tableIds = new HashSet<>();

    /** The last steps, if they are pages of the open transaction that may become one row group. */
    private final List<Page> loose = new ArrayList<>();

    private long looseBytes;
    private long firstOfTransaction;
    private boolean hasSealedInserts;
    private int finishedSteps;
    private @Nullable Subtransactions subtransactions;
    private @Nullable TemporaryFile file;
    private @Nullable SpilledMessages messages;
    private volatile boolean hasDescription;
    private volatile boolean ready;

    /** One of the publisher's transactions: the changes from one ordinal up to another. */
    record Commit(ChangeSet changes, RemoteCommit remote, long first, long end) {
        /** Row groups can be handed over only once, so such a commit cannot take part in a second attempt. */
        boolean hasRowGroups() {
            return changes.hasSealedInserts
                    && changes.steps.stream().anyMatch(step -> step instanceof SealedInserts && includes(step));
        }

        /** The same commit without its changes. */
        Commit emptied() {
            return new Commit(changes, remote, 0, 0);
        }

        boolean includes(Step step) {
            return step.first() < end && step.end() > first;
        }
    }

    ChangeSet(ApplyContext context, int worker, boolean streamed) {
        this.context = context;
        this.worker = worker;
        this.streamed = streamed;
    }

    int worker() {
        return worker;
    }

    boolean isStreamed() {
        return streamed;
    }

    boolean isReady() {
        return ready;
    }

    /** On the reader's thread: says that a Relation message has come among the changes. */
    void noteDescription() {
        hasDescription = true;
    }

    boolean hasDescription() {
        return hasDescription;
    }

    long size() {
        return steps.isEmpty() ? 0 : steps.get(steps.size() - 1).end();
    }

    List<Step> steps() {
        return steps;
    }

    List<Commit> commits() {
        return commits;
    }

    /** Those of the local tables that it may change. */
    Set<Long> tableIds() {
        return tableIds;
    }

    SpilledMessages messages() {
        if (messages == null) {
            messages = new SpilledMessages(context.memory());
        }
        return messages;
    }

    void begin(long ordinal) {
        firstOfTransaction = ordinal;
        forgetLoose();
    }

    void commit(RemoteCommit remote, long end) {
        commits.add(new Commit(this, remote, firstOfTransaction, end));
    }

    /** Says which subtransaction makes the change with this ordinal. */
    void enter(int xid, long ordinal) {
        if (subtransactions == null) {
            subtransactions = new Subtransactions();
        }
        subtransactions.noteChange(xid, ordinal);
    }

    /** Drops the changes from a subtransaction's first on. */
    void rollBack(int xid) {
        long first = subtransactions == null ? Subtransactions.NO_CHANGE : subtransactions.abort(xid);
        while (first != Subtransactions.NO_CHANGE && size() > first) {
            Step last = steps.get(steps.size() - 1);
            if (last.first() < first) {
                last.cutAt(first);
            } else {
                steps.remove(steps.size() - 1).free();
            }
        }
        loose.removeIf(page -> page.first() >= size());
        looseBytes = loose.stream().mapToLong(Page::bytes).sum();
    }

    /** Takes a copy of the next changes. */
    void add(Changes changes, Sealer sealer) {
        Page page = new Page(context, changes, size(), this::file);
        page.shapes().forEach(shape -> tableIds.add(shape.local().id()));
        boolean mayJoin = page.canSeal() && page.first() >= firstOfTransaction;
        if (!loose.isEmpty() && !(mayJoin && continuesLoose(page))) {
            sealLoose(sealer);
        }
        steps.add(page);
        if (mayJoin) {
            loose.add(page);
            looseBytes += page.bytes();
        }
    }

    /** Adds a change that its transaction cannot be applied with. */
    void addUnreadable(RemoteTable table, Placement.Misfit misfit) {
        forgetLoose();
        steps.add(new Unreadable(table, misfit, size()));
    }

    /** Whether the open transaction has such a change. Later ones are of no use, since a rollback of it takes them too. */
    boolean isUnreadable() {
        return !steps.isEmpty()
                && steps.get(steps.size() - 1) instanceof Unreadable last
                && last.first() >= firstOfTransaction;
    }

    /** Does some of what can be done ahead of the install, once all changes are there. Returns whether it is ready. */
    boolean finishSome(Sealer sealer) {
        sealLoose(sealer);
        for (; finishedSteps < steps.size(); finishedSteps++) {
            if (steps.get(finishedSteps) instanceof SealedInserts inserts) {
                if (!inserts.groups().sortSome()) {
                    return false;
                }
                inserts.groups().store();
            }
        }
        ready = true;
        return true;
    }

    void free() {
        steps.forEach(Step::free);
        if (file != null) {
            file.close();
        }
        if (messages != null) {
            messages.close();
        }
    }

    private boolean continuesLoose(Page page) {
        return page.shapes().equals(loose.get(0).shapes())
                && page.end() - loose.get(0).first() <= RowIds.GROUP_ROWS
                && looseBytes < NewGroups.MOST_BYTES;
    }

    /** Rows that may never commit must leave room for those that do, so they stay in pages when storage is getting short. */
    private void sealLoose(Sealer sealer) {
        boolean isWorthIt = !loose.isEmpty()
                && (size() - loose.get(0).first() >= NewGroups.LEAST_ROWS || looseBytes >= NewGroups.MOST_BYTES);
        if (isWorthIt && context.database().hasRoomToSpare()) {
            TupleLayout shape = loose.get(0).shapes().get(0);
            Batch rows = sealer.gather(shape, loose);
            loose.forEach(Page::free);
            steps.subList(steps.size() - loose.size(), steps.size()).clear();
            sealedInsertsAtEnd(shape).add(rows);
        }
        forgetLoose();
    }

    private SealedInserts sealedInsertsAtEnd(TupleLayout shape) {
        if (size() > firstOfTransaction
                && steps.get(steps.size() - 1) instanceof SealedInserts last
                && last.shape() == shape) {
            return last;
        }
        SealedInserts inserts = new SealedInserts(context, shape, size());
        steps.add(inserts);
        hasSealedInserts = true;
        return inserts;
    }

    private void forgetLoose() {
        loose.clear();
        looseBytes = 0;
    }

    private TemporaryFile file() {
        if (file == null) {
            file = context.memory().newFile();
        }
        return file;
    }
}
