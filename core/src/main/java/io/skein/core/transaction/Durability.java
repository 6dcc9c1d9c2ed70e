package io.skein.core.transaction;

import io.skein.core.error.SqlError;
import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryBudget;
import io.skein.core.storage.ChangesFormat;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Decides when a durable database writes what: large images at once, the log soon, and checkpoints as it grows. */
final class Durability {
    /** Recovery replays about this much at most. */
    private static final long CHECKPOINT_LOG_BYTES = 32 << 20;

    /** From this size on a file of their own costs images less than passing through the log. */
    private static final long DIRECT_IMAGE_BYTES = 2 << 20;

    private static final long SYNC_DELAY_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
    private static final System.Logger LOG = System.getLogger(Durability.class.getName());

    private final DatabaseFiles files;

    private final Compactor compactor;
    private final Readers readers;
    private final MemoryBudget budget;

    private final Chore syncer;
    private final Chore checkpointer = new Chore("skein-checkpointer", () -> quietly(this::checkpointIfDue));

    // As of the last attempt at a checkpoint, so that one which fails or frees nothing is not repeated at once.
    private volatile long bytesInMemory;
    private volatile long logBytes;

    private boolean closed;

    Durability(DatabaseFiles files, Commits commits, Compactor compactor, Readers readers, MemoryBudget budget) {
        this.files = files;

        this.compactor = compactor;
        this.readers = readers;
        this.budget = budget;

        this.syncer = new Chore("skein-log-syncer", () -> quietly(commits::syncLog));
    }

    /** Stores the images of a transaction that is about to commit, if they are many, so that the log need only name them. */
    void beforeCommit(List<WriteSet> writeSets) {
        storeIfLarge(writeSets.stream().flatMap(writeSet -> ChangesFormat.images(writeSet.changes())), readers::retire);
    }

    /** Gives those of some images that are not in a data file yet one of their own, if they are worth it. */
    void storeIfLarge(Stream<Block> candidates, Consumer<Runnable> retire) {
        List<Block> images = candidates.filter(image -> image.extent() == null).toList();
        if (images.stream().mapToLong(Block::size).sum() >= DIRECT_IMAGE_BYTES) {
            files.dataFiles().store(images, retire);
        }
    }

    /** Called when the transaction has let go of its locks, since a writer that is far ahead checkpoints itself. */
    void afterCommit(boolean synchronous) {
        if (!synchronous && !syncer.isPending()) {
            syncer.request(SYNC_DELAY_NANOS);
        }
        if (isDue(2)) {
            quietly(this::checkpointIfDue);
        } else if (isDue(1)) {
            checkpointer.request(0);
        }
    }

    /** While memory is full no writer gets as far as a commit, so one that has failed must make the room. */
    void afterRollback() {
        if (budget.held() > budget.share()) {
            quietly(this::makeRoom);
        }
    }

    /** Moves new images that no one is reading yet to a file, if memory is getting short. */
    void spillIfShort(Stream<Block> images) {
        if (budget.held() > budget.share() / 4) {
            files.dataFiles().store(images.toList(), Runnable::run);
        }
    }

    synchronized void checkpoint() {
        if (closed) {
            return;
        }
        try {
            files.checkpoint();
        } finally {
            budget.trim();
            bytesInMemory = budget.held();
            logBytes = files.logBytes();
        }
    }

    /** Leaves nothing to replay, if it can; if not, the log still has every commit. */
    void close(boolean sequencesMoved) {
        syncer.close();
        checkpointer.close();
        try {
            if (sequencesMoved || files.logBytes() > 0) {
                quietly(this::checkpoint);
            }
        } finally {
            abandon();
        }
    }

    /** Closes the files and writes nothing more. */
    synchronized void abandon() {
        closed = true;

        quietly(files::closeLog);
    }

    /** No one may be reading. */
    void unmap() {
        files.dataFiles().close();
    }

    private boolean isDue(int times) {
        long grown = budget.held() - bytesInMemory;
        if (grown < 0) {
            bytesInMemory = budget.held();
        }
        return files.logBytes() - logBytes > times * CHECKPOINT_LOG_BYTES || grown > times * (budget.share() / 6);
    }

    private synchronized void checkpointIfDue() {
        if (isDue(1)) {
            makeRoom();
        }
    }

    /** A checkpoint leaves changed rows in memory, and a few in each group of a large database can fill it. */
    private void makeRoom() {
        try {
            if (budget.held() > budget.share() / 3) {
                compactor.shrinkChangesTo(budget.share() / 6);
            }
        } finally {
            checkpoint();
        }
    }

    /** No commit depends on this work, so its failure is not a commit's. */
    private static void quietly(Runnable work) {
        try {
            work.run();
        } catch (SqlError failure) {
            LOG.log(System.Logger.Level.WARNING, "could not write to the database's directory", failure);
        }
    }
}
