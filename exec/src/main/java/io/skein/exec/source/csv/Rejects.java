package io.skein.exec.source.csv;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Counts the rows that ON_ERROR ignore skips. */
final class Rejects {
    private final long limit;
    private final AtomicLong count = new AtomicLong();

    Rejects(long limit) {
        this.limit = limit;
    }

    /** Returns null if one more row may be skipped for this error, and else the error to report. */
    @Nullable
    SqlError refusal(SqlError cause) {
        if (limit == 0) {
            return cause;
        }
        return count.incrementAndGet() <= limit
                ? null
                : SqlState.INVALID_TEXT_REPRESENTATION.error(
                        "skipped more than REJECT_LIMIT (%d) rows due to data type incompatibility: %s",
                        limit, cause.message());
    }
}
