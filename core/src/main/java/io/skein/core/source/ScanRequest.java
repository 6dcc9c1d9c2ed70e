package io.skein.core.source;

import io.skein.core.function.Environment;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.transaction.Snapshot;
import java.util.List;

/**
 * What a statement wants of an {@link ExternalTable}, and what it lends to the scan.
 *
 * @param columns positions in the table, ascending; none if only the rows are counted
 * @param filters all of which a row must pass to be of use
 * @param memory of the statement, which is cleared when it ends
 */
public record ScanRequest(
        List<Integer> columns,
        List<ColumnFilter> filters,
        Environment environment,
        Snapshot snapshot,
        MemoryAccount memory) {}
