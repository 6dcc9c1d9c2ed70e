package io.skein.core.transaction;

import io.skein.core.disk.DataFiles;
import io.skein.core.disk.Disk;
import io.skein.core.disk.NumberedFiles;
import io.skein.core.disk.RecordReader;
import io.skein.core.log.RecordFile;
import io.skein.core.log.RecordScan;
import io.skein.core.memory.MappedFile;
import io.skein.core.memory.MemoryAccount;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The directory of a durable database: one checkpoint, the log files since, and the data files that they name. Every
 * step leaves it in a state that opens, so a crash may interrupt recovery too.
 */
final class DatabaseFiles {
    private static final String CHECKPOINT = "checkpoint";
    private static final String NEW_CHECKPOINT = "checkpoint.new";
    private static final NumberedFiles LOGS = new NumberedFiles("log-");

    private final Disk disk;
    private final MemoryAccount memory;
    private final Readers readers;
    private final Commits commits;
    private final DataFiles dataFiles;

    private volatile @Nullable RecordFile log;
    private final AtomicLong olderLogBytes = new AtomicLong();
    private long logNumber;

    DatabaseFiles(Disk disk, MemoryAccount memory, Readers readers, Commits commits) {
        this.disk = disk;
        this.memory = memory;
        this.readers = readers;
        this.commits = commits;
        try {
            this.dataFiles = new DataFiles(disk, memory);
        } catch (IOException e) {
            throw disk.failure("", e);
        }
    }

    DataFiles dataFiles() {
        return dataFiles;
    }

    /** What recovery would have to replay. */
    long logBytes() {
        RecordFile current = log;
        return olderLogBytes.get() + (current == null ? 0 : current.size());
    }

    /** Loads the database, or makes an empty one. */
    synchronized void recover() {
        try {
            if (disk.list().contains(CHECKPOINT)) {
                long firstLog = readCheckpoint();
                replayLogs(firstLog);
                deleteLogsBefore(firstLog);
                dataFiles.deleteOrphans();
                disk.delete(NEW_CHECKPOINT);
            } else {
                create();
            }
        } catch (IOException e) {
            throw disk.failure("", e);
        }
    }

    /** Writes what has changed, and drops the log up to now. Commits wait only while the log moves to a new file. */
    synchronized void checkpoint() {
        // Files that fall out of use later may still be named by this checkpoint or by the log after it.
        List<MappedFile> unused = dataFiles.unused();
        Begun begun = commits.betweenCommits(this::beginCheckpoint);
        try {
            dataFiles.store(
                    begun.checkpoint.images().filter(DataFiles::needsStoring).toList(), readers::retire);
            writeCheckpoint(begun.checkpoint);
            olderLogBytes.set(0);
            deleteLogsBefore(begun.checkpoint.firstLog());
            dataFiles.delete(unused);
        } catch (IOException e) {
            throw disk.failure(CHECKPOINT, e);
        } finally {
            readers.unpin(begun.pin);
        }
    }

    synchronized void closeLog() {
        RecordFile last = log;
        log = null;
        if (last != null) {
            last.close();
        }
    }

    private record Begun(Readers.Pin pin, Checkpoint checkpoint) {}

    private Begun beginCheckpoint() {
        if (Objects.requireNonNull(log).size() > 0) {
            switchLog(RecordFile.create(disk, LOGS.name(logNumber + 1), dataFiles), logNumber + 1);
        }
        Readers.Pin pin = readers.pin(null);
        return new Begun(pin, new Checkpoint(pin, logNumber));
    }

    private void writeCheckpoint(Checkpoint checkpoint) throws IOException {
        RecordFile file = RecordFile.create(disk, NEW_CHECKPOINT, dataFiles);
        try {
            file.syncTo(file.append(checkpoint::write, true));
        } finally {
            file.close();
        }
        // Its indexes may have caught entries of later commits, which must then not be lost.
        commits.syncLog();
        disk.rename(NEW_CHECKPOINT, CHECKPOINT);
        disk.syncNames();
    }

    private void switchLog(RecordFile next, long number) {
        RecordFile previous = log;
        commits.logTo(next);
        log = next;
        logNumber = number;
        if (previous != null) {
            olderLogBytes.addAndGet(previous.size());
            previous.close();
        }
    }

    private void create() throws IOException {
        boolean wasInUse = dataFiles.foundAny();
        for (long number : LOGS.list(disk)) {
            try (RecordScan scan = new RecordScan(disk, LOGS.name(number))) {
                wasInUse |= number > 1 || !scan.isBlank();
            }
        }
        if (wasInUse) {
            throw disk.damage(CHECKPOINT, "it is missing");
        }
        switchLog(RecordFile.create(disk, LOGS.name(1), dataFiles), 1);
        checkpoint();
    }

    private long readCheckpoint() throws IOException {
        try (RecordScan scan = new RecordScan(disk, CHECKPOINT)) {
            List<Long> firstLog = new ArrayList<>();
            scan.forEach(false, dataFiles, memory, in -> firstLog.add(Checkpoint.read(in, commits)));
            if (firstLog.size() != 1) {
                throw disk.damage(CHECKPOINT, "it does not hold one checkpoint");
            }
            return firstLog.get(0);
        }
    }

    private void replayLogs(long first) throws IOException {
        long[] numbers = LOGS.list(disk);
        long last = numbers.length == 0 ? first : Math.max(first, numbers[numbers.length - 1]);
        for (long number = first; number <= last; number++) {
            String name = LOGS.name(number);
            if (Arrays.binarySearch(numbers, number) < 0) {
                throw disk.damage(name, "it is missing");
            }
            switchLog(replayLog(name, number > first, number == last), number);
        }
        if (Objects.requireNonNull(log).hasOlderFormat()) {
            switchLog(RecordFile.create(disk, LOGS.name(last + 1), dataFiles), last + 1);
        }
    }

    private RecordFile replayLog(String name, boolean newerThanCheckpoint, boolean isLast) throws IOException {
        try (RecordScan scan = new RecordScan(disk, name)) {
            if (!(newerThanCheckpoint && scan.isBlank())) {
                scan.forEach(isLast, dataFiles, memory, in -> replay(in, name));
                return scan.resume(dataFiles);
            }
        }
        return RecordFile.create(disk, name, dataFiles);
    }

    private void replay(RecordReader in, String name) {
        Readers.Published last = commits.last();
        Commit commit = CommitFormat.read(in, last.contents());
        if (commit.number() != last.commit() + 1) {
            throw disk.damage(name, "commit " + commit.number() + " follows commit " + last.commit());
        }
        commits.replay(commit);
    }

    private void deleteLogsBefore(long first) throws IOException {
        for (long number : LOGS.list(disk)) {
            if (number < first) {
                disk.delete(LOGS.name(number));
            }
        }
    }
}
