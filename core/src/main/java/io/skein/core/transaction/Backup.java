package io.skein.core.transaction;

import io.skein.core.storage.durable.CopiedImages;
import io.skein.core.storage.durable.DirectoryLock;
import io.skein.core.storage.durable.Disk;
import io.skein.core.storage.durable.ImagePlaces;
import io.skein.core.storage.durable.RecordFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Writes a database as of its last commit into an empty directory: its images, a checkpoint that names them, and a blank log. */
final class Backup {
    private static final long FIRST_LOG = 1;

    private Backup() {}

    /** Commits wait only while the tables are noted. */
    static void write(Commits commits, Readers readers, Disk target, Runnable checkCancelled) {
        List<Readers.Pin> pins = new ArrayList<>(1);
        try {
            Checkpoint checkpoint = commits.betweenCommits(() -> {
                pins.add(readers.pin(null));
                return new Checkpoint(pins.get(0), FIRST_LOG);
            });
            checkpoint.forgoLog();
            ImagePlaces copies = new CopiedImages(target, checkpoint.imagesByOwner(), checkCancelled);
            RecordFile.create(target, LogFiles.NAMES, FIRST_LOG - 1, copies).close();
            target.rename(DatabaseFiles.draft(checkpoint, target, copies), DatabaseFiles.CHECKPOINT);
            // Readers share a lock on this file, by which a writer knows to keep out.
            target.create(DirectoryLock.FILE).close();
        } catch (IOException e) {
            throw target.failure("", e);
        } finally {
            pins.forEach(readers::unpin);
        }
    }
}
