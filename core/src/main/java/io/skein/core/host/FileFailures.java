package io.skein.core.host;

import io.skein.core.error.SqlState;
import java.io.IOException;

/** Tells a full disk from other failures of a file. */
public final class FileFailures {
    private FileFailures() {}

    /** Java has no exception for a full disk, so only the message tells. */
    public static SqlState stateOf(IOException failure) {
        String reason = String.valueOf(failure.getMessage());
        boolean full = reason.contains("No space left")
                || reason.contains("not enough space")
                || reason.contains("quota exceeded");
        return full ? SqlState.DISK_FULL : SqlState.IO_ERROR;
    }
}
