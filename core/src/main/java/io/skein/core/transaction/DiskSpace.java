package io.skein.core.transaction;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.storage.durable.SpaceReserve.Borrower;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gets commits through a disk that is full. One that frees space borrows the reserve for its record. Any other is tried
 * again once the space that earlier commits have freed has been given back.
 */
final class DiskSpace {
    private final DatabaseFiles files;
    private final Runnable giveBack;

    /** Whether the disk has been found full since the last checkpoint that succeeded. */
    private volatile boolean tight;

    private volatile boolean freed;

    /** @param giveBack does the compaction and the checkpoint that free space, and does not fail */
    DiskSpace(DatabaseFiles files, Runnable giveBack) {
        this.files = files;
        this.giveBack = giveBack;
    }

    /** Runs what commits a transaction. It must be safe to repeat for as long as the transaction is undecided. */
    void commit(Transaction transaction, List<WriteSet> writeSets, Runnable commit) {
        files.growReserve();
        try {
            commit.run();
            if (tight && borrowerFor(transaction, writeSets) != null) {
                freed = true;
            }
        } catch (SqlError failure) {
            if (!noteIfFull(failure) || transaction.decision() != null) {
                throw failure;
            }
            giveBack.run();
            Borrower borrower = borrowerFor(transaction, writeSets);
            if (borrower == null) {
                commit.run();
            } else {
                files.reserve().lend(borrower, commit);
                freed = true;
            }
        }
    }

    /** Called when the transaction has ended, since what it has dropped is in use until then. */
    void afterCommit() {
        if (freed) {
            freed = false;
            giveBack.run();
        }
        files.growReserve();
    }

    boolean noteIfFull(SqlError failure) {
        boolean full = failure.state() == SqlState.DISK_FULL;
        if (full) {
            tight = true;
        }
        return full;
    }

    void noteCheckpoint() {
        tight = false;
    }

    /** Null unless the transaction removes something and adds no row. */
    private static @Nullable Borrower borrowerFor(Transaction transaction, List<WriteSet> writeSets) {
        if (writeSets.stream()
                .anyMatch(set -> set.changes().changedRows() != -set.changes().addedRows())) {
            return null;
        }
        if (!writeSets.isEmpty()) {
            return Borrower.DELETE;
        }
        Contents before = transaction.database().readers().published().contents();
        // Dropping an index, a column or a constraint defines its table anew.
        boolean altersTable = transaction.catalogChanges().stream()
                .anyMatch(change -> before.tables().get(change.relationId()) != null);
        return altersTable ? Borrower.DROP : null;
    }
}
