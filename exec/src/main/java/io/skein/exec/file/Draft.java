package io.skein.exec.file;

import io.skein.core.disk.PrivateFiles;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The next content of a file, which replaces the file whole or not at all.
 *
 * <p>A process that is killed cannot clean up, so the bytes gather in a file without a name, which the system frees. Java
 * cannot give that file a name again, so in the end they are copied to a second file, which is renamed. If the process is
 * killed during just that step, the next process to write in the folder removes the copy.
 */
final class Draft implements Closeable {
    private static final Pattern NAME = Pattern.compile("\\.skein-[-0-9a-f]{36}-\\d+\\.draft");
    private static final String OWN_PREFIX = ".skein-" + UUID.randomUUID() + "-";
    private static final AtomicLong COUNT = new AtomicLong();

    /** An export may write thousands of files in one folder, and must not list it for each. */
    private static volatile @Nullable Path sweptFolder;

    private final Path target;
    private final Path path;
    private final RandomAccessFile file;
    /** Windows does not let an open file lose its name. */
    private final boolean nameless;

    Draft(Path target) throws IOException {
        Path folder = Objects.requireNonNull(target.getParent());
        removeOrphans(folder);
        this.target = target;
        this.path = folder.resolve(OWN_PREFIX + COUNT.incrementAndGet() + ".draft");
        this.file = create();
        this.nameless = path.toFile().delete();
    }

    /** Closing the stream closes the draft's file too. */
    OutputStream stream() throws IOException {
        return new FileOutputStream(file.getFD());
    }

    void replaceTarget() throws IOException {
        try (RandomAccessFile named = nameless ? create() : file) {
            if (nameless) {
                copyTo(named);
            }
            inheritAccess();
            named.getFD().sync();
        }
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        try {
            file.close();
        } finally {
            Files.deleteIfExists(path);
        }
    }

    /** The lock tells other processes that the file is no orphan. */
    private RandomAccessFile create() throws IOException {
        RandomAccessFile created =
                new RandomAccessFile(PrivateFiles.createFile(path).toFile(), "rw");
        try {
            var unused = created.getChannel().tryLock();
        } catch (IOException noLocksHere) {
            // Then no one else can lock it either, and so no one removes it.
        }
        return created;
    }

    private void copyTo(RandomAccessFile copy) throws IOException {
        // A channel closes when a thread uses it that has been interrupted, however long ago.
        boolean interrupted = Thread.interrupted();
        try {
            for (long done = 0; done < file.length(); ) {
                done += file.getChannel().transferTo(done, file.length() - done, copy.getChannel());
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Those who could read the old file can read the new one, and no one else. */
    private void inheritAccess() throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        if (view == null || !Files.exists(target)) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
        Set<PosixFilePermission> permissions = old.permissions();
        try {
            view.setGroup(old.group());
        } catch (IOException notAMember) {
            permissions.removeIf(permission -> !permission.name().startsWith("OWNER"));
        }
        view.setPermissions(permissions);
    }

    /** This process must not even open its own drafts: closing a file drops all of the process's locks on it. */
    private static void removeOrphans(Path folder) {
        if (folder.equals(sweptFolder)) {
            return;
        }
        sweptFolder = folder;
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path other : files) {
                String name = other.getFileName().toString();
                if (NAME.matcher(name).matches() && !name.startsWith(OWN_PREFIX) && Files.isRegularFile(other)) {
                    removeIfUnlocked(other);
                }
            }
        } catch (IOException | DirectoryIteratorException unreadable) {
            // A folder may be writable and yet not readable.
        }
    }

    private static void removeIfUnlocked(Path draft) {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
            // An empty file may be so new that it has yet to be locked.
            if (channel.size() > 0 && channel.tryLock() != null) {
                Files.delete(draft);
            }
        } catch (IOException | OverlappingFileLockException notOursToRemove) {
            // It is another user's, or someone else is removing it.
        }
    }
}
