package io.skein.core.source;

import java.util.List;

/** What one reader of an {@link ExternalScan} is told while it reads, and where it reports what it has skipped. */
public interface ReaderGuide {
    /** Those of the request, and those that a join or a top-N sort above the scan has learnt so far. */
    List<ColumnFilter> filters();

    /** Adds to a figure that EXPLAIN ANALYZE shows. */
    void count(String label, long amount);
}
