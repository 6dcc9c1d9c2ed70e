package io.skein.planner;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TableStatistics;
import io.skein.core.expr.Expr;
import io.skein.core.function.Environment;
import io.skein.core.host.DeepStack;
import io.skein.core.plan.StatementPlan;
import io.skein.planner.bind.bound.BoundStatement;
import io.skein.planner.calcite.translate.DirectPlan;
import java.util.List;
import java.util.function.Function;

/** Plans bound statements against one state of the database. */
public final class Planner {
    static {
        SilentLogging.ensure();
    }

    private final Catalog catalog;
    private final Function<TableDefinition, TableStatistics> statistics;
    private final Environment environment;
    private final int poolWorkers;

    /**
     * @param environment gives the settings, and serves the functions that fold constants
     * @param poolWorkers the database's threads besides the caller's
     */
    public Planner(
            Catalog catalog,
            Function<TableDefinition, TableStatistics> statistics,
            Environment environment,
            int poolWorkers) {
        this.catalog = catalog;
        this.statistics = statistics;
        this.environment = environment;
        this.poolWorkers = poolWorkers;
    }

    /** Loads Calcite, which is most of what a JVM's first plan costs. */
    public static void loadAlgebra() {
        Optimizer.newCluster();
    }

    public StatementPlan plan(BoundStatement statement) {
        return DeepStack.callIf(statement.footprint().deep(), () -> {
            StatementPlan direct = DirectPlan.of(statement);
            return direct != null ? direct : planFor(statement, List.of()).plan();
        });
    }

    /** A plan of a query whose rows are going to fill a table. */
    public StatementPlan planLoad(BoundStatement query) {
        return DeepStack.callIf(
                query.footprint().deep(),
                () -> new Optimizer(query, catalog, statistics, environment, List.of())
                        .plan(poolWorkers, true)
                        .plan());
    }

    /** A plan for any values of the parameters, with the estimates of these. */
    public SampledPlan planFor(BoundStatement statement, List<Expr.Constant> sample) {
        return new Optimizer(statement, catalog, statistics, environment, sample).plan(poolWorkers, false);
    }
}
