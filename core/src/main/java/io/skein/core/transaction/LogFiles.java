package io.skein.core.transaction;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.storage.durable.DataFileRecovery;
import io.skein.core.storage.durable.DataFiles;
import io.skein.core.storage.durable.Disk;
import io.skein.core.storage.durable.FileHeader;
import io.skein.core.storage.durable.NumberedFiles;
import io.skein.core.storage.durable.RecordFile;
import io.skein.core.storage.durable.RecordReader;
import io.skein.core.storage.durable.RecordScan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The files of the log. Their numbers follow each other, but for those that another program's file has taken. One thread
 * at a time may change them.
 */
final class LogFiles {
    static final NumberedFiles NAMES = new NumberedFiles("log-");

    private final Disk disk;
    private final DataFiles dataFiles;
    private final Commits commits;
    private final AtomicLong olderBytes = new AtomicLong();
    private volatile @Nullable RecordFile current;
    private long number;

    LogFiles(Disk disk, DataFiles dataFiles, Commits commits) {
        this.disk = disk;
        this.dataFiles = dataFiles;
        this.commits = commits;
    }

    /** What recovery would have to replay. */
    long bytes() {
        RecordFile file = current;
        return olderBytes.get() + (file == null ? 0 : file.size());
    }

    /** Whether the directory has a log that was written after a checkpoint, as opposed to none or an interrupted start. */
    boolean showEarlierUse() throws IOException {
        long[] taken = NAMES.taken(disk);
        for (long ours : NAMES.ours(disk)) {
            boolean followsDeleted = ours > 1 && Arrays.binarySearch(taken, ours - 1) < 0;
            if (followsDeleted || !isBlank(ours)) {
                return true;
            }
        }
        return false;
    }

    /** Moves to a new file, unless the present one is empty and of today's format. Returns the number of the one in use. */
    long beginFile() {
        RecordFile file = current;
        if (file == null || file.size() > 0 || file.hasOlderFormat()) {
            switchTo(RecordFile.create(disk, NAMES, number, dataFiles));
        }
        return number;
    }

    boolean hasOlderFormat() {
        return Objects.requireNonNull(current).hasOlderFormat();
    }

    /** Replays the commits from a file on, and if asked to, goes on in the last file. */
    void replay(long first, DataFileRecovery recovery, MemoryAccount memory, boolean resumes) throws IOException {
        List<Long> numbers = filesFrom(first);
        // A crash can tear only the file that was in use, and a later one that stayed blank may never have been.
        int inUse = numbers.size() - 1;
        while (inUse > 0 && isBlank(numbers.get(inUse))) {
            inUse--;
        }
        for (int i = 0; i < numbers.size(); i++) {
            String name = NAMES.name(numbers.get(i));
            try (RecordScan scan = new RecordScan(disk, name)) {
                scan.forEach(i >= inUse, recovery, memory, in -> replay(in, name));
                if (resumes) {
                    switchTo(scan.resume(dataFiles));
                }
            }
        }
    }

    /** Called when a checkpoint that names this file as its first is on the disk. */
    void noteCheckpoint() {
        olderBytes.set(0);
    }

    void deleteBefore(long first) throws IOException {
        for (long older : NAMES.taken(disk)) {
            if (older < first) {
                NAMES.deleteIfOurs(disk, older);
            }
        }
    }

    void close() {
        RecordFile last = current;
        current = null;
        if (last != null) {
            last.close();
        }
    }

    private List<Long> filesFrom(long first) throws IOException {
        long[] taken = NAMES.taken(disk);
        List<Long> numbers = new ArrayList<>();
        long next = first;
        for (; Arrays.binarySearch(taken, next) >= 0; next++) {
            if (next == first || FileHeader.originOf(disk, NAMES.name(next)) != FileHeader.Origin.FOREIGN) {
                numbers.add(next);
            }
        }
        long gap = next;
        if (numbers.isEmpty() || Arrays.stream(NAMES.ours(disk)).anyMatch(ours -> ours > gap)) {
            throw disk.damage(NAMES.name(gap), "it is missing");
        }
        return numbers;
    }

    private boolean isBlank(long file) throws IOException {
        return disk.size(NAMES.name(file)) <= FileHeader.BYTES;
    }

    private void replay(RecordReader in, String name) {
        Readers.Published last = commits.last();
        Commit commit = CommitFormat.read(in, last.contents());
        if (commit.number() != last.commit() + 1) {
            throw disk.damage(name, "commit " + commit.number() + " follows commit " + last.commit());
        }
        commits.replay(commit);
    }

    private void switchTo(RecordFile next) {
        RecordFile previous = current;
        commits.logTo(next);
        current = next;
        number = NAMES.numberOf(next.name());
        if (previous != null) {
            olderBytes.addAndGet(previous.size());
            previous.close();
        }
    }
}
