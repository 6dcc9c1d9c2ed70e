package io.skein.exec.file;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The errors of reading and writing files, with PostgreSQL's states. */
public final class FileErrors {
    private FileErrors() {}

    public static SqlError failed(String action, String name, IOException cause) {
        String reason = Objects.requireNonNullElse(cause.getMessage(), "it ends too early");
        return new SqlError(SqlState.IO_ERROR, "could not " + action + " \"" + name + "\": " + reason, cause);
    }

    public static SqlError notOpened(String name, String purpose, boolean exists) {
        return (exists ? SqlState.INSUFFICIENT_PRIVILEGE : SqlState.UNDEFINED_FILE)
                .error(
                        "could not open file \"%s\" for %s: %s",
                        name, purpose, exists ? "Permission denied" : "No such file or directory");
    }

    static void requireNoDirectory(String name, Path path) {
        if (Files.isDirectory(path)) {
            throw SqlState.WRONG_OBJECT_TYPE.error("\"%s\" is a directory", name);
        }
    }
}
