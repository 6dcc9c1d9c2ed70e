package io.skein.core.storage.durable;

import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * What is left of a data file whose rows have all been dropped or deleted, while the checkpoint still names it. A new
 * checkpoint needs room, so a full disk could never be freed if the file had to wait for one. It is cut down to a header and
 * the number of a commit, which tells recovery that the file is not damaged and that the log must reach that commit.
 */
final class EmptiedFile {
    /** Its header belongs to the file's name with this added. */
    static final String SUFFIX = " emptied";

    private static final int BYTES = FileHeader.BYTES + Long.BYTES;

    private EmptiedFile() {}

    /** Empties a file that no row needs as of a commit, which is on the disk. It takes no new space. */
    static void write(Disk disk, String name, long commit) throws IOException {
        byte[] bytes = ByteBuffer.allocate(BYTES)
                .put(FileHeader.forName(name + SUFFIX).toBytes())
                .putLong(commit)
                .array();
        try (DiskFile file = disk.open(name)) {
            file.write(0, bytes, 0, BYTES);
            file.sync();
            file.truncate(BYTES);
        }
    }

    /** The commit as of which a file was emptied. */
    static long readCommit(Disk disk, String name) throws IOException {
        byte[] bytes = disk.readStart(name, BYTES);
        if (bytes.length < BYTES) {
            throw disk.damage(name, "it is too short");
        }
        return ByteBuffer.wrap(bytes).getLong(FileHeader.BYTES);
    }
}
