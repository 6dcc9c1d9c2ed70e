package io.skein.core.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/**
 * Makes files and directories that only their owner can use. The mode is given at creation, since whoever opened a file
 * before a later change of mode could go on reading it. On Windows they inherit the access list of their directory.
 */
public final class PrivateFiles {
    private static final String FILE_MODE = "rw-------";
    private static final String DIRECTORY_MODE = "rwx------";

    private PrivateFiles() {}

    /** Makes an empty file. It fails if the name is taken, even by a link. */
    public static Path createFile(Path file) throws IOException {
        return Files.createFile(file, mode(file, FILE_MODE));
    }

    /** Makes a directory and its missing parents. Those that exist stay as they are. */
    public static Path createDirectories(Path directory) throws IOException {
        return Files.isDirectory(directory)
                ? directory
                : Files.createDirectories(directory, mode(directory, DIRECTORY_MODE));
    }

    /** Takes all rights of others from a file or directory that exists, if this process may. */
    public static void restrict(Path path) {
        try {
            if (hasModes(path)) {
                Set<PosixFilePermission> rights = Files.getPosixFilePermissions(path);
                if (rights.retainAll(PosixFilePermissions.fromString(DIRECTORY_MODE))) {
                    Files.setPosixFilePermissions(path, rights);
                }
            }
        } catch (IOException notOursToChange) {
            // It is another user's, or lies on a volume that has one mode for all its files.
        }
    }

    private static boolean hasModes(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    private static FileAttribute<?>[] mode(Path path, String mode) {
        return hasModes(path)
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))}
                : new FileAttribute<?>[0];
    }
}
