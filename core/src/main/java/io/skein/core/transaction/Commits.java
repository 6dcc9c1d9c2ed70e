package io.skein.core.transaction;

import io.skein.core.error.SqlError;
import io.skein.core.log.RecordFile;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The order of commits. A commit is logged and installed in its turn, and published when its record is on the disk.
 * That wait is outside the turn, so those who commit meanwhile share the next sync.
 */
final class Commits {
    private final Readers readers;
    private final Compactor compactor;

    // Guarded by this.
    private Readers.Published installed;
    private @Nullable RecordFile log;

    private volatile @Nullable SqlError damage;

    Commits(Readers readers, Compactor compactor) {
        this.readers = readers;
        this.compactor = compactor;
        this.installed = readers.published();
    }

    void commit(Transaction transaction, boolean synchronous) {
        Commit commit;
        List<Runnable> garbage;
        RecordFile toSync;
        long end = 0;
        synchronized (this) {
            requireSound();
            commit = transaction.toCommit(installed);
            // Publishing a commit publishes those before it, so one that would not wait must wait with them.
            boolean waits = log != null && readers.published().commit() < installed.commit();
            if (log != null) {
                Commit lasting = commit.lastingPart();
                waits |= synchronous && !lasting.isEmpty();
                end = log.append(out -> CommitFormat.write(lasting, out), waits);
            }
            garbage = install(commit);
            toSync = waits ? log : null;
            if (!waits) {
                readers.publish(installed);
            }
        }
        if (toSync != null) {
            sync(toSync, end);
            readers.publish(new Readers.Published(commit.number(), commit.after()));
        }
        garbage.forEach(readers::retire);
    }

    /** During recovery: installs and publishes a commit that is already on the disk. */
    synchronized void replay(Commit commit) {
        List<Runnable> garbage = install(commit);
        readers.publish(installed);
        garbage.forEach(readers::retire);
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
            file = Objects.requireNonNull(log);
        }
        sync(file, file.end());
    }

    /** Runs an action between two commits, when all so far are on the disk and published. */
    synchronized <T> T betweenCommits(Supplier<T> action) {
        syncLog();
        readers.publish(installed);
        return action.get();
    }

    /** Fails once memory holds a commit that was neither published nor can be taken back. */
    void requireSound() {
        SqlError cause = damage;
        if (cause != null) {
            throw new SqlError(
                    cause.state(), "a commit failed halfway; reopen the database: " + cause.message(), cause);
        }
    }

    private List<Runnable> install(Commit commit) {
        try {
            List<Runnable> garbage = commit.install(compactor);
            installed = new Readers.Published(commit.number(), commit.after());
            return garbage;
        } catch (RuntimeException | Error failure) {
            damage = SqlError.from(failure);
            throw damage;
        }
    }

    private void sync(RecordFile file, long end) {
        try {
            file.syncTo(end);
        } catch (SqlError failure) {
            damage = failure;
            throw failure;
        }
    }
}
