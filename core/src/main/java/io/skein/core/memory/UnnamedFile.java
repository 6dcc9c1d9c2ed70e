package io.skein.core.memory;

import io.skein.core.error.SqlError;
import io.skein.core.host.FileFailures;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.MappedByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.agrona.BufferUtil;

/**
 * An open file in the temporary directory. Its name is removed as soon as it is open, so no one else can read it or cut it
 * short, and the system frees it however the process ends. Windows allows that only on closing.
 */
final class UnnamedFile {
    private static final int ZEROS_BYTES = 64 << 10;

    private final TemporaryDirectory directory;
    private Path path;
    // Not a FileChannel, which an interrupt of one reader would close for all.
    private RandomAccessFile file;
    private boolean named;
    private long end;

    UnnamedFile(TemporaryDirectory directory) throws IOException {
        this.directory = directory;
        open();
    }

    static SqlError failure(String action, TemporaryDirectory directory, IOException cause) {
        return new SqlError(
                FileFailures.stateOf(cause),
                "could not " + action + " a temporary file in \"" + directory.path() + "\": " + cause.getMessage(),
                cause);
    }

    /** The name that it was made under. */
    synchronized Path path() {
        return path;
    }

    /** Sets a range aside for one user, and returns its start. It takes room on the disk only as it is written. */
    synchronized long allocate(long bytes) {
        end += bytes;
        return end - bytes;
    }

    synchronized void write(long position, byte[] bytes, int length) throws IOException {
        file.seek(position);
        file.write(bytes, 0, length);
    }

    synchronized void read(long position, byte[] bytes, int length) throws IOException {
        file.seek(position);
        file.readFully(bytes, 0, length);
    }

    /**
     * Gives an empty file its size and maps it, after which it needs no descriptor. It is filled with zeros, so that a full
     * disk is an error now and not a trap later.
     */
    synchronized MappedByteBuffer map(long bytes) throws IOException {
        byte[] zeros = new byte[ZEROS_BYTES];
        MappedByteBuffer mapping = mapDespiteInterrupts(bytes);
        try {
            for (long done = 0; done < bytes; done += zeros.length) {
                write(done, zeros, (int) Math.min(zeros.length, bytes - done));
            }
            file.close();
            return mapping;
        } catch (IOException e) {
            BufferUtil.free(mapping);
            throw e;
        }
    }

    /** Never throws, since it runs while a statement is cleaned up. */
    synchronized void close() {
        try {
            file.close();
            if (named) {
                Files.deleteIfExists(path);
                named = false;
            }
        } catch (IOException e) {
            System.getLogger(UnnamedFile.class.getName())
                    .log(System.Logger.Level.WARNING, "could not remove temporary file " + path, e);
        }
    }

    /** An interrupt closes the file, which has no name to be opened by, so another takes its place. */
    private MappedByteBuffer mapDespiteInterrupts(long bytes) throws IOException {
        boolean interrupted = false;
        try {
            while (true) {
                interrupted |= Thread.interrupted();
                try {
                    return file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, bytes);
                } catch (ClosedByInterruptException closed) {
                    close();
                    open();
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void open() throws IOException {
        path = directory.createFile();
        try {
            file = new RandomAccessFile(path.toFile(), "rw");
        } finally {
            named = !path.toFile().delete();
        }
    }
}
