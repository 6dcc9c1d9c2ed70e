package io.skein.exec.client.java;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;

/** Turns what the application's code throws into the failure of a statement. */
public final class UserCode {
    private UserCode() {}

    /** @param what failed, such as {@code function "tax"} */
    public static SqlError failure(String what, Throwable cause) {
        if (cause instanceof InterruptedException) {
            Thread.currentThread().interrupt();
        }
        // The first is a value that the code handed to us, and that we refused.
        return cause instanceof SqlError || cause instanceof OutOfMemoryError
                ? SqlError.from(cause)
                : new SqlError(SqlState.EXTERNAL_ROUTINE_EXCEPTION, what + " failed: " + cause, cause);
    }
}
