package io.skein.exec.source.file;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Which files SQL may read and write: all, none, or those below one directory. It never may the {@link EngineFiles}.
 *
 * @param directory a real path, or null if there is no such bound
 */
public record FileAccess(boolean allowed, @Nullable Path directory) {
    public static final FileAccess OFF = new FileAccess(false, null);

    /** Reads the value of the option {@code file_access}. */
    public static FileAccess parse(String value) {
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "on", "true" -> new FileAccess(true, null);
            case "off", "false" -> OFF;
            default -> new FileAccess(true, realDirectory(value));
        };
    }

    /** The file that a statement means by a name. A relative one starts in the directory, if there is one. */
    public Path resolve(String name) {
        if (!allowed) {
            throw denied(
                    name,
                    "file_access is off; to allow a directory, open the database with"
                            + " file_access=/that/directory in its URL, or with Options.withFileAccess");
        }
        Path file = followed(directory == null ? path(name).toAbsolutePath() : directory.resolve(path(name)));
        if (directory != null && !file.startsWith(directory)) {
            throw denied(name, "it is outside the directory that file_access names");
        }
        if (EngineFiles.contain(file)) {
            throw denied(name, "a database's own directory and files are never open to SQL");
        }
        return file;
    }

    /** Checks a name that a library will open, and for which a relative one starts in the working directory. */
    public void requireOpenToLibrary(String name) {
        var unused = resolve(path(name).toAbsolutePath().toString());
    }

    @Override
    public String toString() {
        return directory != null ? directory.toString() : allowed ? "on" : "off";
    }

    /**
     * Follows links and {@code ..} as far as the path exists. The rest is not normalized: {@code absent/../link} must
     * fail to open rather than become a link that nobody has followed.
     */
    private static Path followed(Path path) {
        for (Path known = path; known != null; known = known.getParent()) {
            Path real = realPath(known);
            if (real != null) {
                int depth = known.getNameCount();
                return depth == path.getNameCount() ? real : real.resolve(path.subpath(depth, path.getNameCount()));
            }
        }
        return path;
    }

    private static SqlError denied(String name, String reason) {
        return SqlState.INSUFFICIENT_PRIVILEGE.error("permission denied for file \"%s\": %s", name, reason);
    }

    private static Path realDirectory(String value) {
        Path real = value.isEmpty() ? null : realPath(path(value));
        if (real == null || !Files.isDirectory(real)) {
            throw SqlState.INVALID_PARAMETER_VALUE.error(
                    "file_access must be on, off or a directory that exists, not \"%s\"", value);
        }
        return real;
    }

    private static @Nullable Path realPath(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException unreachable) {
            return null;
        }
    }

    private static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw SqlState.INVALID_NAME.error(
                    "invalid file name: %s (the JVM's encoding for names is %s)",
                    e.getMessage(), System.getProperty("native.encoding"));
        }
    }
}
