package io.skein.exec.buffer;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.memory.Block;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file that is written at its end, read anywhere by any thread, and deleted when closed. */
public final class TemporaryFile implements AutoCloseable {
    private static final int TRANSFER_BYTES = 64 << 10;

    private final Path path;
    // Not a FileChannel, which an interrupt of one reader would close for all.
    private final RandomAccessFile file;
    private byte[] transfer = {};
    private long size;

    public TemporaryFile(Path directory) {
        try {
            if (!Files.isDirectory(directory)) {
                Files.createDirectories(directory);
            }
            path = Files.createTempFile(directory, "skein-", ".tmp");
        } catch (IOException e) {
            throw failure("create a temporary file in", directory, e);
        }
        try {
            file = new RandomAccessFile(path.toFile(), "rw");
        } catch (IOException e) {
            delete();
            throw failure("open temporary file", path, e);
        }
    }

    public synchronized long size() {
        return size;
    }

    /** Writes bytes at the end, and returns their position. */
    public synchronized long append(Block source, long offset, long bytes) {
        long position = size;
        byte[] chunk = transfer(bytes);
        try {
            file.seek(position);
            for (long done = 0; done < bytes; done += chunk.length) {
                int length = (int) Math.min(chunk.length, bytes - done);
                source.read(offset + done, chunk, 0, length);
                file.write(chunk, 0, length);
            }
        } catch (IOException e) {
            throw failure("write to temporary file", path, e);
        }
        size += bytes;
        return position;
    }

    public synchronized void read(long position, Block target, long offset, long bytes) {
        byte[] chunk = transfer(bytes);
        try {
            file.seek(position);
            for (long done = 0; done < bytes; done += chunk.length) {
                int length = (int) Math.min(chunk.length, bytes - done);
                file.readFully(chunk, 0, length);
                target.write(offset + done, chunk, 0, length);
            }
        } catch (IOException e) {
            throw failure("read from temporary file", path, e);
        }
    }

    /** Never throws, since it runs while a statement is cleaned up. */
    @Override
    public synchronized void close() {
        try {
            file.close();
        } catch (IOException e) {
            warn(e);
        }
        delete();
    }

    private byte[] transfer(long bytes) {
        if (transfer.length < Math.min(bytes, TRANSFER_BYTES)) {
            transfer = new byte[(int) Math.min(2 * bytes, TRANSFER_BYTES)];
        }
        return transfer;
    }

    private void delete() {
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            warn(e);
        }
    }

    private void warn(IOException cause) {
        System.getLogger(TemporaryFile.class.getName())
                .log(System.Logger.Level.WARNING, "could not remove temporary file " + path, cause);
    }

    private static SqlError failure(String action, Path place, IOException cause) {
        String reason = String.valueOf(cause.getMessage());
        SqlState state = reason.contains("No space left") ? SqlState.DISK_FULL : SqlState.IO_ERROR;
        return new SqlError(state, "could not " + action + " \"" + place + "\": " + reason, cause);
    }
}
