package io.skein.core.storage.durable;

import io.skein.core.host.PrivateFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/**
 * What the owner of a database writes in its lock file: a mark and then, a line each, the file's inode, the set of
 * processes that the owner belongs to, and its id among them. A copy of the file has another inode, and so no owner.
 */
final class OwnerNote {
    private static final String MARK = "SkeinDB lock";
    private static final int MOST_BYTES = 512;
    private static final Path PROCESSES = Path.of("/proc");
    private static final String UNKNOWN = "?";

    /** What is known of the process that had the lock last. */
    enum Owner {
        NONE,
        ALIVE,
        UNKNOWN
    }

    private OwnerNote() {}

    /** The file is read through the descriptor that holds the lock, since closing another would release it. */
    static Owner findOwner(Path path, RandomAccessFile file) throws IOException {
        if (!losesLocksOnClose(path)) {
            return Owner.NONE;
        }
        List<String> lines = read(file);
        if (isForeign(lines)) {
            return Owner.UNKNOWN;
        }
        if (lines.size() != 4 || !lines.get(1).equals(inode(path))) {
            return Owner.NONE;
        }
        List<String> self = self();
        if (self.contains(UNKNOWN) || !lines.get(2).equals(self.get(0))) {
            return Owner.UNKNOWN;
        }
        return lines.get(3).equals(self.get(1)) ? Owner.NONE : lookFor(lines.get(3), path);
    }

    static void write(Path path, RandomAccessFile file) throws IOException {
        if (losesLocksOnClose(path) && !isForeign(read(file))) {
            String note = String.join("\n", MARK, inode(path), String.join("\n", self()), "");
            try {
                file.seek(0);
                file.writeBytes(note);
                file.setLength(note.length());
                PrivateFiles.restrict(path);
            } catch (IOException full) {
                // A database on a full disk must open, so that space can be freed. It has the system's lock.
            }
        }
    }

    /** Leaves the mark, so that the next note needs no new space on the disk. */
    static void erase(RandomAccessFile file) throws IOException {
        if (read(file).indexOf(MARK) == 0) {
            file.setLength(MARK.length() + 1L);
        }
    }

    /** A process owns the file only while it has it open. One that has since been given the same id has not. */
    private static Owner lookFor(String process, Path path) {
        try (DirectoryStream<Path> descriptors = Files.newDirectoryStream(PROCESSES.resolve(process + "/fd"))) {
            for (Path descriptor : descriptors) {
                if (isOpenAs(descriptor, path)) {
                    return Owner.ALIVE;
                }
            }
            return Owner.NONE;
        } catch (NoSuchFileException gone) {
            return Owner.NONE;
        } catch (IOException | DirectoryIteratorException ofAnotherUser) {
            return Owner.UNKNOWN;
        }
    }

    private static boolean isOpenAs(Path descriptor, Path path) throws IOException {
        try {
            return Files.isSameFile(descriptor, path);
        } catch (NoSuchFileException closedMeanwhile) {
            return false;
        }
    }

    /** This process's set and id. An id means something only within one boot and one namespace, which Linux names. */
    private static List<String> self() {
        try {
            String boot = Files.readString(PROCESSES.resolve("sys/kernel/random/boot_id"));
            return List.of(
                    boot.strip() + " " + Files.readSymbolicLink(PROCESSES.resolve("self/ns/pid")),
                    Files.readSymbolicLink(PROCESSES.resolve("self")).toString());
        } catch (IOException notLinux) {
            return List.of(UNKNOWN, UNKNOWN);
        }
    }

    /** A loss of power may leave zeros in place of a note, which count as no note. */
    private static List<String> read(RandomAccessFile file) throws IOException {
        byte[] bytes = new byte[(int) Math.min(file.length(), MOST_BYTES)];
        file.seek(0);
        file.readFully(bytes);
        return new String(bytes, StandardCharsets.US_ASCII)
                .replace("\0", "")
                .lines()
                .toList();
    }

    private static boolean isForeign(List<String> lines) {
        return !lines.isEmpty() && !lines.get(0).equals(MARK);
    }

    private static String inode(Path path) throws IOException {
        return String.valueOf(Files.getAttribute(path, "unix:ino"));
    }

    private static boolean losesLocksOnClose(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("unix");
    }
}
