package io.skein.core.disk;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.util.List;

/** One directory. Nothing that is written, made, renamed or deleted is sure to last until it has been synced. */
public interface Disk {
    /** The path of a file, for messages. */
    String describe(String name);

    List<String> list() throws IOException;

    /** Opens a file for reading and writing, and makes it if it is not there. */
    DiskFile open(String name) throws IOException;

    /** Maps a whole file, to be read only. */
    MappedByteBuffer map(String name) throws IOException;

    /** Replaces the target atomically. */
    void rename(String from, String to) throws IOException;

    void delete(String name) throws IOException;

    /** Makes the directory's list of names last. */
    void syncNames() throws IOException;

    /** Removes what a failed write has left of a file, if it can; otherwise the next recovery does. */
    default void discard(String name, Exception failure) {
        try {
            delete(name);
        } catch (IOException e) {
            failure.addSuppressed(e);
        }
    }

    /** The error for a failed operation on a file. */
    default SqlError failure(String name, IOException cause) {
        String reason = String.valueOf(cause.getMessage());
        boolean full =
                reason.contains("No space left") || reason.contains("not enough space") || reason.contains("quota");
        return new SqlError(
                full ? SqlState.DISK_FULL : SqlState.IO_ERROR,
                "could not access file \"" + describe(name) + "\": " + reason,
                cause);
    }

    /** The error for a file whose contents are not what was written. */
    default SqlError damage(String name, String what) {
        return SqlState.DATA_CORRUPTED.error("file \"%s\" is damaged: %s", describe(name), what);
    }
}
