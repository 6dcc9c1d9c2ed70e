package io.skein.exec.command.query;

import io.skein.core.catalog.Catalog;
import io.skein.core.expr.Expr;
import io.skein.core.host.DeepStack;
import io.skein.core.plan.StatementPlan;
import io.skein.core.source.Externals;
import io.skein.core.type.SqlType;
import io.skein.exec.database.CachedPlan;
import io.skein.exec.session.StatementRun;
import io.skein.planner.Planner;
import io.skein.planner.SampledPlan;
import io.skein.planner.bind.Binder;
import io.skein.planner.bind.bound.BoundStatement;
import io.skein.planner.sql.syntax.Plannable;
import java.util.List;

/** The planner of a running statement, on the definitions as they were when this was made. */
final class StatementPlanner {
    private final StatementRun run;
    private final Catalog catalog;
    private final Externals externals;
    private final long externalsVersion;
    private final Planner planner;

    StatementPlanner(StatementRun run, int workers) {
        this.run = run;
        this.catalog = run.transaction().catalog();
        this.externals = run.session().instance().externals();
        this.externalsVersion = externals.version();
        this.planner = new Planner(catalog, run.transaction()::statistics, run.environment(), workers);
    }

    Binder binder() {
        return new Binder(catalog, externals, run.environment().searchPath(), run.environment());
    }

    CachedPlan plan(Plannable statement, List<SqlType> parameterTypes) {
        return plan(binder().bind(statement, parameterTypes));
    }

    CachedPlan plan(BoundStatement statement) {
        return watch(planner.plan(statement));
    }

    CachedPlan planLoad(Plannable query, List<SqlType> parameterTypes) {
        return watch(planner.planLoad(binder().bind(query, parameterTypes)));
    }

    /** The plan with what must still be true for it to be used again. */
    CachedPlan watch(StatementPlan plan) {
        run.environment().checkCancelled();
        return DeepStack.callIf(
                plan.footprint().deep(),
                () -> new CachedPlan(plan, catalog, run.transaction(), externals, externalsVersion));
    }

    SampledPlan planFor(BoundStatement statement, List<Expr.Constant> sample) {
        return planner.planFor(statement, sample);
    }
}
