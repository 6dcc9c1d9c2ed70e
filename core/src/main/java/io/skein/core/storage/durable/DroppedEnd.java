package io.skein.core.storage.durable;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.io.IOException;

/**
 * The end of a log that recovery cannot replay. It is nearly always a commit that a crash tore before it was acknowledged,
 * but damage to the last commits looks the same. So the bytes are kept for a person to judge, and never deleted.
 */
final class DroppedEnd {
    private static final NumberedFiles COPIES = new NumberedFiles("dropped-log-");
    private static final System.Logger LOG = System.getLogger(DroppedEnd.class.getName());

    private DroppedEnd() {}

    /** Copies a log from a position on to a file of its own, and logs a warning. */
    static void keep(Disk disk, String name, DiskFile log, long from) throws IOException {
        String outcome;
        try {
            outcome = "they are kept in \"" + disk.describe(copy(disk, log, from)) + "\"";
        } catch (SqlError failure) {
            if (failure.state() != SqlState.DISK_FULL) {
                throw failure;
            }
            // Space can be freed only in a database that opens.
            outcome = "the disk has no room to keep them";
        }
        LOG.log(
                System.Logger.Level.WARNING,
                "dropped the last " + (log.size() - from) + " bytes of \"" + disk.describe(name) + "\", from byte "
                        + from + " on, since they are no whole commit; " + outcome);
    }

    private static String copy(Disk disk, DiskFile log, long from) {
        NumberedFiles.Created copy = COPIES.create(disk, 0);
        byte[] buffer = new byte[RecordWriter.PIECE_BYTES];
        try (DiskFile file = copy.file()) {
            long bytes = log.size() - from;
            for (long done = 0; done < bytes; done += buffer.length) {
                int length = (int) Math.min(buffer.length, bytes - done);
                log.read(from + done, buffer, 0, length);
                file.write(done, buffer, 0, length);
            }
            file.sync();
            disk.syncNames();
            return copy.name();
        } catch (IOException e) {
            disk.discard(copy.name(), e);
            throw disk.failure(copy.name(), e);
        }
    }
}
