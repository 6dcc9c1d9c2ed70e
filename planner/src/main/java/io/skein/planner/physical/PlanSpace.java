package io.skein.planner.physical;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TableStatistics;
import io.skein.core.setting.Setting;
import io.skein.core.setting.Settings;
import io.skein.core.source.ExternalTable;
import java.util.function.Function;
import org.apache.calcite.plan.RelOptCluster;

/**
 * What the physical plans of one statement have in common.
 *
 * @param workers that each Gather asks for
 */
public record PlanSpace(
        RelOptCluster cluster, Settings settings, int workers, Function<TableDefinition, TableStatistics> statistics) {
    /** An external row takes about as long to read as this much of a stored table. */
    private static final int EXTERNAL_ROW_BYTES = 256;

    /** One for each {@code min_parallel_table_scan_size} of a table, unless it has its own {@code parallel_workers}. */
    public static long usefulWorkers(TableDefinition table, TableStatistics size, Settings settings) {
        if (table.parallelWorkers() != TableDefinition.ANY_WORKERS) {
            return table.parallelWorkers();
        }
        long share = settings.get(Setting.MIN_PARALLEL_TABLE_SCAN_SIZE);
        return share == 0 ? Long.MAX_VALUE : size.bytes() / share;
    }

    /** The same for so many rows of an external table. */
    public static long usefulWorkers(ExternalTable table, double rows, Settings settings) {
        if (!table.isDivisible()) {
            return 0;
        }
        long share = settings.get(Setting.MIN_PARALLEL_TABLE_SCAN_SIZE);
        return share == 0 ? Long.MAX_VALUE : (long) (rows * EXTERNAL_ROW_BYTES / share);
    }

    public boolean mayShare(TableDefinition table) {
        return usefulWorkers(table, statistics.apply(table), settings) > 0;
    }

    /** The workers and the calling task. */
    public int participants() {
        return workers + 1;
    }
}
