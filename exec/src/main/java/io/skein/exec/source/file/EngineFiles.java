package io.skein.exec.source.file;

import io.skein.core.memory.TemporaryDirectory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/**
 * The files that the engine keeps for itself: the directories of the JVM's open databases, and spill files. SQL could
 * destroy a database by writing one, and could see other sessions' rows by reading one.
 */
public final class EngineFiles {
    /** As many as Linux follows. */
    private static final int MOST_LINKS = 40;

    private static final List<Path> DIRECTORIES = new CopyOnWriteArrayList<>();

    private EngineFiles() {}

    /** Closes a database's directory to SQL. */
    public static void add(Path directory) {
        DIRECTORIES.add(directory);
    }

    public static void remove(Path directory) {
        DIRECTORIES.remove(directory);
    }

    /** Whether a path leads to one. Its links have been followed as far as they lead to something with a name. */
    static boolean contain(Path file) {
        return isSpillFile(file)
                || DIRECTORIES.stream().anyMatch(directory -> isBelow(file, directory) || isLinkedIn(file, directory));
    }

    private static boolean isSpillFile(Path file) {
        Path target = file;
        try {
            for (int links = 0; links < MOST_LINKS && Files.isSymbolicLink(target); links++) {
                target = target.resolveSibling(Files.readSymbolicLink(target));
            }
        } catch (IOException removedMeanwhile) {
            return true;
        }
        // Linux shows an open file that has lost its name as a link in /proc, with a remark after the name.
        return TemporaryDirectory.isTemporaryName(
                String.valueOf(target.getFileName()).replace(" (deleted)", ""));
    }

    /** It compares the directories themselves, since a second mount gives one a second real path. */
    private static boolean isBelow(Path file, Path directory) {
        return Stream.iterate(file, Objects::nonNull, Path::getParent).anyMatch(folder -> isSame(folder, directory));
    }

    private static boolean isLinkedIn(Path file, Path directory) {
        if (!Files.isRegularFile(file) || hasOneName(file)) {
            return false;
        }
        try (Stream<Path> files = Files.list(directory)) {
            return files.anyMatch(other -> Files.isDirectory(other) ? isLinkedIn(file, other) : isSame(file, other));
        } catch (IOException | UncheckedIOException unreadable) {
            return Files.exists(directory);
        }
    }

    private static boolean hasOneName(Path file) {
        try {
            return Files.getAttribute(file, "unix:nlink").equals(1);
        } catch (IOException | UnsupportedOperationException unknown) {
            return false;
        }
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException absent) {
            return false;
        }
    }
}
