package io.skein.exec.source.file;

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

    /** Adds to an error about undecodable bytes what to do, and returns any other as it is. */
    public static SqlError withEncodingAdvice(SqlError error, String advice) {
        SqlState state = error.state();
        return state == SqlState.CHARACTER_NOT_IN_REPERTOIRE || state == SqlState.UNTRANSLATABLE_CHARACTER
                ? state.error("%s; %s", error.message(), advice)
                : error;
    }

    static void requireNoDirectory(String name, Path path) {
        if (Files.isDirectory(path)) {
            throw SqlState.WRONG_OBJECT_TYPE.error("\"%s\" is a directory", name);
        }
    }
}
