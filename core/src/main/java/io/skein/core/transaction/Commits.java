package io.skein.core.transaction;

import io.skein.core.error.HeapReserve;
import io.skein.core.error.SqlError;
import io.skein.core.storage.durable.RecordFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The order of commits. A commit is logged and installed in its turn, and published when its record is on the disk.
 * That wait is outside the turn, so those who commit meanwhile share the next sync.
 *
 * <p>A commit that has been logged cannot be taken back, and installing it takes a little heap. So each step after that can
 * be repeated, and whoever comes next completes a commit that a full heap has interrupted.
 */
final class Commits {
    /** How long a committer waits for room in the heap before it leaves its commit to be completed later. */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final Readers readers;
    private final Compactor compactor;

    // Guarded by this.
    private Readers.Published installed;
    private volatile @Nullable RecordFile log;
    private @Nullable Decision uninstalled;

    private volatile @Nullable SqlError damage;

    /** A commit that has its place in the order, with how far it has come. */
    static final class Decision {
        private final Commit commit;
        private final Readers.Published outcome;
        private final List<Runnable> garbage = new ArrayList<>();
        private @Nullable RecordFile toSync;
        private long logEnd;
        private volatile boolean installed;
        private int retired;

        private Decision(Commit commit) {
            this.commit = commit;
            this.outcome = new Readers.Published(commit.number(), commit.after());
        }
    }

    Commits(Readers readers, Compactor compactor) {
        this.readers = readers;
        this.compactor = compactor;
        this.installed = readers.published();
    }

    void commit(Transaction transaction, boolean synchronous) {
        try {
            complete(decide(transaction, synchronous));
        } catch (OutOfMemoryError full) {
            Decision decision = transaction.decision();
            if (decision == null) {
                throw full;
            }
            completeWhenThereIsRoom(decision);
        }
    }

    /** Does whatever is left to do for a commit. Only its transaction calls this. */
    void complete(Decision decision) {
        if (!decision.installed) {
            installLatest();
        }
        if (decision.toSync != null) {
            sync(decision.toSync, decision.logEnd);
        }
        if (readers.published().commit() < decision.outcome.commit()) {
            readers.publish(decision.outcome);
        }
        while (decision.retired < decision.garbage.size()) {
            readers.retire(decision.garbage.get(decision.retired++));
        }
    }

    /** During recovery: installs and publishes a commit that is already on the disk. */
    synchronized void replay(Commit commit) {
        Decision decision = new Decision(commit);
        uninstalled = decision;
        complete(decision);
        commit.writes().forEach(write -> write.changes().free());
    }

    synchronized Readers.Published last() {
        return installed;
    }

    /** Logs to this file from now on. */
    synchronized void logTo(RecordFile file) {
        log = file;
    }

    /** Puts on the disk all that has been logged. */
    void syncLog() {
        RecordFile file;
        synchronized (this) {
            requireSound();
            file = log;
        }
        if (file != null) {
            sync(file, file.end());
        }
    }

    /** Runs an action between two commits, when all so far are on the disk and published. */
    synchronized <T> T betweenCommits(Supplier<T> action) {
        installLatest();
        syncLog();
        readers.publish(installed);
        return action.get();
    }

    /** Whether commits can still succeed. It does not wait for one that is under way. */
    boolean isSound() {
        RecordFile file = log;
        return damage == null && (file == null || file.isSound());
    }

    /** Fails once memory holds a commit that was neither published nor can be taken back. */
    void requireSound() {
        SqlError cause = damage;
        if (cause != null) {
            throw new SqlError(
                    cause.state(), "a commit failed halfway; reopen the database: " + cause.message(), cause);
        }
    }

    private synchronized Decision decide(Transaction transaction, boolean synchronous) {
        installLatest();
        Decision decision = new Decision(transaction.toCommit(installed));
        if (log != null) {
            Commit lasting = decision.commit.lastingPart();
            // Publishing a commit publishes those before it, so one that would not wait must wait with them.
            boolean waits = readers.published().commit() < installed.commit() || (synchronous && !lasting.isEmpty());
            decision.toSync = waits ? log : null;
            decision.logEnd = log.append(out -> CommitFormat.write(lasting, out), waits);
        }
        uninstalled = decision;
        transaction.noteDecided(decision);
        installLatest();
        return decision;
    }

    private void completeWhenThereIsRoom(Decision decision) {
        long since = System.nanoTime();
        while (true) {
            HeapReserve.pause();
            try {
                complete(decision);
                return;
            } catch (OutOfMemoryError full) {
                if (System.nanoTime() - since > PATIENCE_NANOS) {
                    throw full;
                }
            }
        }
    }

    private synchronized void installLatest() {
        requireSound();
        Decision decision = uninstalled;
        if (decision == null) {
            return;
        }
        try {
            decision.commit.installDefinitions(decision.garbage);
            decision.commit.installRows(compactor);
        } catch (VirtualMachineError passing) {
            throw passing;
        } catch (RuntimeException | Error failure) {
            damage = SqlError.from(failure);
            throw damage;
        }
        installed = decision.outcome;
        uninstalled = null;
        decision.installed = true;
        if (decision.toSync == null) {
            readers.publish(installed);
        }
    }

    private void sync(RecordFile file, long end) {
        try {
            file.syncTo(end);
        } catch (SqlError failure) {
            damage = Objects.requireNonNullElse(damage, failure);
            throw failure;
        }
    }
}
