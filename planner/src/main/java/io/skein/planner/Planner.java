package io.skein.planner;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TableStatistics;
import io.skein.core.expr.Expr;
import io.skein.core.external.Externals;
import io.skein.core.function.Environment;
import io.skein.core.limit.DeepStack;
import io.skein.core.plan.StatementPlan;
import io.skein.core.type.SqlType;
import io.skein.planner.bind.Binder;
import io.skein.planner.bound.BoundStatement;
import io.skein.planner.syntax.Plannable;
import io.skein.planner.translate.DirectPlan;
import java.util.List;
import java.util.function.Function;

/** Plans statements against one state of the database. */
public final class Planner {
    static {
        SilentLogging.ensure();
    }

    private final Catalog catalog;
    private final Externals externals;
    private final List<String> searchPath;
    private final Function<TableDefinition, TableStatistics> statistics;
    private final Environment environment;
    private final int poolWorkers;

    /**
     * @param environment gives the settings, and serves the functions that fold constants
     * @param poolWorkers the database's threads besides the caller's
     */
    public Planner(
            Catalog catalog,
            Externals externals,
            List<String> searchPath,
            Function<TableDefinition, TableStatistics> statistics,
            Environment environment,
            int poolWorkers) {
        this.catalog = catalog;
        this.externals = externals;
        this.searchPath = searchPath;
        this.statistics = statistics;
        this.environment = environment;
        this.poolWorkers = poolWorkers;
    }

    /** Loads Calcite, which is most of what a JVM's first plan costs. */
    public static void loadAlgebra() {
        Optimizer.newCluster();
    }

    /** @param parameterTypes of the bind parameters; UNKNOWN where the statement is to decide */
    public StatementPlan plan(Plannable statement, List<SqlType> parameterTypes) {
        return plan(new Binder(catalog, externals, searchPath, environment).bind(statement, parameterTypes));
    }

    public StatementPlan plan(BoundStatement statement) {
        return DeepStack.callIf(statement.footprint().deep(), () -> {
            StatementPlan direct = DirectPlan.of(statement);
            return direct != null ? direct : planFor(statement, List.of()).plan();
        });
    }

    /** A plan for any values of the parameters, with the estimates of these. */
    public SampledPlan planFor(BoundStatement statement, List<Expr.Constant> sample) {
        return new Optimizer(statement, catalog, statistics, environment, sample).plan(poolWorkers);
    }
}
