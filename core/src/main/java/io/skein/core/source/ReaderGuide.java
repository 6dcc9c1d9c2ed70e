package io.skein.core.source;

import io.skein.core.type.key.SortKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one reader of an {@link ExternalScan} is told while it reads, and where it reports what it has skipped. */
public interface ReaderGuide {
    /** Those of the request, and those that a join or a top-N sort above the scan has learnt so far. */
    List<ColumnFilter> filters();

    /** The first key of a top-N sort above the scan, by its position in the table. Rows that sort first are best read first. */
    @Nullable
    SortKey topKey();

    /** Adds to a figure that EXPLAIN ANALYZE shows. */
    void count(String label, long amount);
}
