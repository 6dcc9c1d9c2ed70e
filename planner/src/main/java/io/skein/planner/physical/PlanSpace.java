package io.skein.planner.physical;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TableStatistics;
import io.skein.core.setting.Settings;
import java.util.function.Function;
import org.apache.calcite.plan.RelOptCluster;

/**
 * What the physical plans of one statement have in common.
 *
 * @param workers that each Gather asks for
 */
public record PlanSpace(
        RelOptCluster cluster, Settings settings, int workers, Function<TableDefinition, TableStatistics> statistics) {
    /** The workers and the calling task. */
    public int participants() {
        return workers + 1;
    }
}
