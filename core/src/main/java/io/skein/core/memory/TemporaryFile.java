package io.skein.core.memory;

import io.skein.core.disk.Disk;
import io.skein.core.error.SqlError;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.MappedByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.agrona.BufferUtil;

/**
 * A file that is written at its end and read anywhere by any thread. Its name is removed as soon as it is open, so no one
 * else can read it or cut it short, and the system frees it however the process ends. Windows allows that only on closing.
 */
public final class TemporaryFile implements AutoCloseable {
    private static final int TRANSFER_BYTES = 64 << 10;

    private final MemoryBudget budget;
    private final SpillObserver observer;
    private Path path;
    // Not a FileChannel, which an interrupt of one reader would close for all.
    private RandomAccessFile file;
    private boolean named;
    private byte[] transfer = {};
    private long size;

    TemporaryFile(MemoryBudget budget, SpillObserver observer) {
        this.observer = observer;
        this.budget = budget;
        open();
    }

    public synchronized long size() {
        return size;
    }

    /** Writes bytes at the end, and returns their position. */
    public synchronized long append(Block source, long offset, long bytes) {
        long position = size;
        byte[] chunk = transfer(bytes);
        try {
            injectFault();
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
        observer.written(bytes);
        return position;
    }

    public synchronized void read(long position, Block target, long offset, long bytes) {
        byte[] chunk = transfer(bytes);
        try {
            injectFault();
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
        discard();
        if (size > 0) {
            observer.closed(path, size);
            size = 0;
        }
    }

    /**
     * Gives an empty file its size and maps it, after which it needs no descriptor. It is filled with zeros, so that a full disk
     * is an error now and not a trap later.
     */
    synchronized MappedByteBuffer map(long bytes) {
        MappedByteBuffer mapping = null;
        try {
            injectFault();
            mapping = mapDespiteInterrupts(bytes);
            byte[] zeros = new byte[TRANSFER_BYTES];
            file.seek(0);
            for (long done = 0; done < bytes; done += zeros.length) {
                file.write(zeros, 0, (int) Math.min(zeros.length, bytes - done));
            }
            file.close();
            return mapping;
        } catch (IOException e) {
            BufferUtil.free(mapping);
            throw failure("map temporary file", path, e);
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
                    discard();
                    open();
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void open() {
        TemporaryDirectory directory = budget.directory();
        try {
            injectFault();
            path = directory.createFile();
        } catch (IOException e) {
            throw failure("create a temporary file in", directory.path(), e);
        }
        try {
            file = new RandomAccessFile(path.toFile(), "rw");
        } catch (IOException e) {
            throw failure("open temporary file", path, e);
        } finally {
            named = !path.toFile().delete();
        }
    }

    private void discard() {
        try {
            file.close();
            if (named) {
                Files.deleteIfExists(path);
                named = false;
            }
        } catch (IOException e) {
            System.getLogger(TemporaryFile.class.getName())
                    .log(System.Logger.Level.WARNING, "could not remove temporary file " + path, e);
        }
    }

    private void injectFault() throws IOException {
        if (budget.strikes(Faults.Point.FILE)) {
            throw new IOException("injected fault");
        }
    }

    private byte[] transfer(long bytes) {
        if (transfer.length < Math.min(bytes, TRANSFER_BYTES)) {
            transfer = new byte[(int) Math.min(2 * bytes, TRANSFER_BYTES)];
        }
        return transfer;
    }

    private static SqlError failure(String action, Path place, IOException cause) {
        return new SqlError(
                Disk.stateOf(cause), "could not " + action + " \"" + place + "\": " + cause.getMessage(), cause);
    }
}
