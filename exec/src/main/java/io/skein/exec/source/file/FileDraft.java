package io.skein.exec.source.file;

import io.skein.core.host.PrivateFiles;
import io.skein.core.memory.TemporaryDirectory;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The next content of a file, which replaces the file whole or not at all.
 *
 * <p>A process that is killed cannot clean up, so the bytes gather in a file without a name, which the system frees. Java
 * cannot give that file a name again, so in the end they are copied to a second file, which is renamed. If the process is
 * killed during just that step, the next process to write in the folder removes the copy.
 */
final class FileDraft implements Closeable {
    /** An export may write thousands of files in one folder, and must not list it for each. */
    private static volatile @Nullable Path sweptFolder;

    private final Path target;
    private final Path path;
    private final RandomAccessFile file;
    /** Windows does not let an open file lose its name. */
    private final boolean nameless;

    FileDraft(Path target) throws IOException {
        Path folder = Objects.requireNonNull(target.getParent());
        removeOrphans(folder);
        this.target = target;
        this.path = new TemporaryDirectory(folder).createFile();
        this.file = open(path);
        this.nameless = path.toFile().delete();
    }

    /** Closing the stream closes the draft's file too. */
    OutputStream stream() throws IOException {
        return new FileOutputStream(file.getFD());
    }

    void replaceTarget() throws IOException {
        try (RandomAccessFile named = nameless ? open(PrivateFiles.createFile(path)) : file) {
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

    private static RandomAccessFile open(Path created) throws IOException {
        try {
            return new RandomAccessFile(created.toFile(), "rw");
        } catch (IOException e) {
            Files.delete(created);
            throw e;
        }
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

    private static void removeOrphans(Path folder) {
        if (!folder.equals(sweptFolder)) {
            sweptFolder = folder;
            new TemporaryDirectory(folder).removeOrphans();
        }
    }
}
