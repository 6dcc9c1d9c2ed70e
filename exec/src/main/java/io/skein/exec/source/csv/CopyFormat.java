package io.skein.exec.source.csv;

import io.skein.core.vector.Bytes;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * How a file of COPY is written. {@link CopyOptions} makes one.
 *
 * @param dialect whose quote and escape are those of the csv format
 * @param nullText what an unquoted NULL looks like
 * @param defaultText what an unquoted field looks like that stands for its column's default
 * @param rejectLimit how many rows may be skipped for a value that is not of its column's type
 */
public record CopyFormat(
        boolean csv,
        Header header,
        Dialect dialect,
        Bytes nullText,
        @Nullable Bytes defaultText,
        @Nullable Charset encoding,
        long rejectLimit) {
    public static final long ANY_REJECTS = Long.MAX_VALUE;

    /** What to do with the first line. */
    public enum Header {
        NONE,
        PRESENT,
        MATCH
    }
}
