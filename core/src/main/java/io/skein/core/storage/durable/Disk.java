package io.skein.core.storage.durable;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.host.FileFailures;
import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.util.List;

/** One directory. Nothing that is written, made, renamed or deleted is sure to last until it has been synced. */
public interface Disk {
    /** The path of a file, for messages. */
    String describe(String name);

    List<String> list() throws IOException;

    /** Makes a file that is private to its owner. Fails with {@code FileAlreadyExistsException} if the name is taken. */
    DiskFile create(String name) throws IOException;

    /** Opens a file that exists, for reading and writing. */
    DiskFile open(String name) throws IOException;

    /** Up to so many of a file's first bytes, or none if it is not a regular file. It needs no right to write. */
    byte[] readStart(String name, int length) throws IOException;

    long size(String name) throws IOException;

    /** About how much more can be written. */
    long freeBytes();

    /** Closes these files to other users, and the directory too if it holds nothing else. */
    void makePrivate(List<String> names) throws IOException;

    /** Maps a whole file, to be read only. */
    MappedByteBuffer map(String name) throws IOException;

    /** Replaces the target atomically. */
    void rename(String from, String to) throws IOException;

    void delete(String name) throws IOException;

    /** Makes the directory's list of names last. */
    void syncNames() throws IOException;

    /** Makes the name of the directory itself last. */
    void syncOwnName() throws IOException;

    /** Removes what a failed write has left of a file, if it can; otherwise the next recovery does. */
    default void discard(String name, Throwable failure) {
        try {
            delete(name);
        } catch (IOException e) {
            failure.addSuppressed(e);
        }
    }

    /** The error for a failed operation on a file. */
    default SqlError failure(String name, IOException cause) {
        return new SqlError(
                FileFailures.stateOf(cause),
                "could not access file \"" + describe(name) + "\": " + cause.getMessage(),
                cause);
    }

    /** The error for a file whose contents are not what was written. */
    default SqlError damage(String name, String what) {
        return SqlState.DATA_CORRUPTED.error("file \"%s\" is damaged: %s", describe(name), what);
    }
}
