package io.skein.core.disk;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps other processes out of a database's directory. The system releases it when the process ends. */
public final class DirectoryLock implements AutoCloseable {
    public static final String FILE = "lock";

    private final RandomAccessFile file;
    private final String claim;

    private DirectoryLock(RandomAccessFile file, String claim) {
        this.file = file;
        this.claim = claim;
    }

    /** Makes the directory if it is not there, and locks it. */
    public static DirectoryLock acquire(Path directory) {
        try {
            Path path = Files.createDirectories(directory).toRealPath().resolve(FILE);
            // Closing any descriptor of a file drops the process's lock on it. So a second copy of Skein in this JVM,
            // under another class loader, must be turned away before it opens the file.
            String claim = "io.skein.lock:" + path;
            if (System.getProperties().putIfAbsent(claim, "held") != null) {
                throw inUse(directory);
            }
            return lock(path, claim, directory);
        } catch (IOException e) {
            throw new SqlError(SqlState.IO_ERROR, "could not open database directory \"" + directory + "\": " + e, e);
        }
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw new SqlError(SqlState.IO_ERROR, "could not release the lock on a database directory", e);
        } finally {
            System.clearProperty(claim);
        }
    }

    private static DirectoryLock lock(Path path, String claim, Path directory) throws IOException {
        RandomAccessFile file = null;
        try {
            file = new RandomAccessFile(path.toFile(), "rw");
            if (file.getChannel().tryLock() == null) {
                throw inUse(directory);
            }
            return new DirectoryLock(file, claim);
        } catch (IOException | RuntimeException e) {
            System.clearProperty(claim);
            if (file != null) {
                file.close();
            }
            throw e;
        }
    }

    private static SqlError inUse(Path directory) {
        return SqlState.OBJECT_IN_USE.error("database directory \"%s\" is in use by another process", directory);
    }
}
