package io.skein.core.memory;

import io.skein.core.host.PrivateFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;

/**
 * Where temporary files go. A file has its name only for a moment, or on Windows while it is open, and a process that is
 * killed just then leaves it behind. Other programs share the directory, so the name ends in a checksum that proves it ours.
 */
public final class TemporaryDirectory {
    private static final Pattern NAME = Pattern.compile("(skein-(\\d{1,18})-[-0-9a-f]{36})-[0-9a-f]+\\.spill");

    private final Path path;
    private final SpillFiles spillFiles = new SpillFiles(this);

    public TemporaryDirectory(Path path) {
        this.path = path;
    }

    /** Removes the files of processes that were killed. What cannot be proved to be one is left alone. */
    public void removeOrphans() {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(path, TemporaryDirectory::isOrphan)) {
            files.forEach(file -> file.toFile().delete());
        } catch (IOException | DirectoryIteratorException unreadable) {
            // There is nothing to remove, or nothing that we may. Whoever needs the directory reports why.
        }
    }

    Path path() {
        return path;
    }

    SpillFiles spillFiles() {
        return spillFiles;
    }

    /** Makes an empty file that only this user can read. */
    public Path createFile() throws IOException {
        return PrivateFiles.createFile(PrivateFiles.createDirectories(path)
                .resolve(newName(ProcessHandle.current().pid())));
    }

    /** A fresh name for a file of the process with that id. */
    public static String newName(long process) {
        return sealed("skein-" + process + "-" + UUID.randomUUID());
    }

    /** Whether a name has the form of those that {@link #createFile} gives. */
    public static boolean isTemporaryName(String name) {
        return NAME.matcher(name).matches();
    }

    private static boolean isOrphan(Path file) {
        Matcher name = NAME.matcher(file.getFileName().toString());
        return name.matches()
                && name.group().equals(sealed(name.group(1)))
                && ProcessHandle.of(Long.parseLong(name.group(2))).isEmpty()
                && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
    }

    private static String sealed(String stem) {
        CRC32C checksum = new CRC32C();
        checksum.update(stem.getBytes(StandardCharsets.US_ASCII));
        return stem + "-" + Long.toHexString(checksum.getValue()) + ".spill";
    }
}
