package io.skein.exec.session;

import io.skein.core.catalog.Catalog;
import io.skein.core.plan.StatementPlan;
import io.skein.core.transaction.Transaction;
import io.skein.core.type.SqlType;
import io.skein.exec.session.instance.CachedPlan;
import io.skein.planner.Planner;
import io.skein.planner.syntax.Modification;
import io.skein.planner.syntax.Plannable;
import io.skein.planner.syntax.Query;
import java.util.List;
import java.util.function.Supplier;

/** Calls the planner for a running statement. */
final class Planning {
    private Planning() {}

    static CachedPlan plan(Plannable statement, SqlType[] parameterTypes, StatementRun run) {
        if (!isInsertOfValues(statement)) {
            WarmUp.finish();
        }
        Transaction transaction = run.transaction();
        Catalog catalog = transaction.catalog();
        SessionEnvironment environment = run.environment();
        int workers = run.session().instance().pool().workers();
        StatementPlan plan = new Planner(
                        catalog, environment.searchPath(), transaction::statistics, environment, workers)
                .plan(statement, List.of(parameterTypes));
        environment.checkCancelled();
        return new CachedPlan(plan, catalog, transaction);
    }

    /** The first plan from the source that still holds once its tables are locked and the run has its snapshot. */
    static CachedPlan ready(Supplier<CachedPlan> source, StatementRun run) {
        while (true) {
            CachedPlan plan = source.get();
            if (plan.writes()) {
                run.session().block().requireWritable();
            }
            plan.lock(run.transaction());
            if (plan.holdsIn(run.takeSnapshot().catalog())) {
                return plan;
            }
        }
    }

    /** Such a statement hardly ever needs Calcite, so loading data does not wait for it. */
    static boolean isInsertOfValues(Plannable statement) {
        return statement instanceof Modification.Insert insert
                && (insert.source() == null || insert.source().body() instanceof Query.Values);
    }
}
