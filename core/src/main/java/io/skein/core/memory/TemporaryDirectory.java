package io.skein.core.memory;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Where temporary files go. Other programs and other processes of ours may share it, so a file's name says which process
 * made it, and that process locks it. The system drops the lock however the process ends.
 */
public final class TemporaryDirectory {
    private static final String SUFFIX = ".spill";
    private static final Pattern OURS = Pattern.compile("skein-\\d+-\\d+-\\d+" + Pattern.quote(SUFFIX));

    /** With the time of the start, since in containers every process has the same id. */
    private static final String OWN_PREFIX = String.format(
            Locale.ROOT,
            "skein-%d-%d-",
            ProcessHandle.current().pid(),
            ProcessHandle.current().info().startInstant().orElse(Instant.EPOCH).toEpochMilli());

    private final Path path;

    public TemporaryDirectory(Path path) {
        this.path = path;
    }

    /** Removes the files of processes that were killed. What cannot be proved to be one is left alone. */
    public void removeOrphans() {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(path, TemporaryDirectory::isOfAnotherProcess)) {
            files.forEach(TemporaryDirectory::removeIfUnlocked);
        } catch (IOException | DirectoryIteratorException unreadable) {
            // There is nothing to remove, or nothing that we may. Whoever needs the directory reports why.
        }
    }

    Path path() {
        return path;
    }

    /** Makes an empty file that only this user can read. */
    Path createFile() throws IOException {
        if (!Files.isDirectory(path)) {
            Files.createDirectories(path);
        }
        return Files.createTempFile(path, OWN_PREFIX, SUFFIX);
    }

    /** Marks a file as in use until it is closed. */
    static void claim(RandomAccessFile file) {
        try {
            var unused = file.getChannel().tryLock();
        } catch (IOException noLocksHere) {
            // Then no one else can lock it either, and so no one removes it.
        }
    }

    /** This process must not even open its own: closing a file drops all of the process's locks on it. */
    private static boolean isOfAnotherProcess(Path file) {
        String name = file.getFileName().toString();
        return OURS.matcher(name).matches()
                && !name.startsWith(OWN_PREFIX)
                && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
    }

    private static void removeIfUnlocked(Path file) {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
            // An empty file may be so new that it has yet to be claimed.
            if (channel.size() > 0 && channel.tryLock() != null) {
                Files.delete(file);
            }
        } catch (IOException | OverlappingFileLockException notOursToRemove) {
            // It is another user's, or someone else is removing it.
        }
    }
}
