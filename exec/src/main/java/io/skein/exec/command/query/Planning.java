package io.skein.exec.command.query;

import io.skein.core.catalog.Catalog;
import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.exec.database.CachedPlan;
import io.skein.exec.database.Instance;
import io.skein.exec.database.ReplicaReads;
import io.skein.exec.session.Arguments;
import io.skein.exec.session.StatementRun;
import io.skein.planner.sql.syntax.Modification;
import io.skein.planner.sql.syntax.Plannable;
import io.skein.planner.sql.syntax.Query;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Calls the planner for a running statement. */
public final class Planning {
    /** What a participant cannot spill, such as a batch for each operator, must fit in its part of the memory limit. */
    private static final long PARTICIPANT_BYTES = 1 << 20;

    private Planning() {}

    /** A plan for any parameters of these types. */
    public static CachedPlan plan(Plannable statement, SqlType[] parameterTypes, StatementRun run) {
        return planner(statement, run).plan(statement, List.of(parameterTypes));
    }

    /** The same for a query whose rows are going to fill a table. */
    public static CachedPlan planLoad(Plannable query, SqlType[] parameterTypes, StatementRun run) {
        return planner(query, run).planLoad(query, List.of(parameterTypes));
    }

    /** A plan for just these parameters. */
    static CachedPlan planFor(Plannable statement, Arguments arguments, StatementRun run) {
        StatementPlanner planner = planner(statement, run);
        List<SqlType> types =
                planner.binder().bind(statement, List.of(arguments.types())).parameterTypes();
        @Nullable Object[] datums = arguments.datumsOf(types, run.environment());
        List<Expr> values = IntStream.range(0, datums.length)
                .<Expr>mapToObj(slot -> new Expr.Constant(datums[slot], types.get(slot)))
                .toList();
        return planner.plan(planner.binder().bindWithValues(statement, values));
    }

    /** A plan without workers, in which a scan yields a table's rows in their order. */
    public static CachedPlan serial(Plannable statement, StatementRun run) {
        return planner(statement, 0, run).plan(statement, List.of());
    }

    static StatementPlanner planner(Plannable statement, StatementRun run) {
        return planner(statement, affordableWorkers(run.session().instance()), run);
    }

    private static StatementPlanner planner(Plannable statement, int workers, StatementRun run) {
        if (!isInsertOfValues(statement)) {
            PlannerLoading.finish();
        }
        return new StatementPlanner(run, workers);
    }

    private static int affordableWorkers(Instance instance) {
        long participants = instance.budget().limit() / PARTICIPANT_BYTES;
        return (int) Math.min(instance.pool().workers(), Math.max(participants - 1, 0));
    }

    /** The first plan from the source that still holds once its tables are locked and the run has its snapshot. */
    public static CachedPlan ready(Supplier<CachedPlan> source, StatementRun run) {
        while (true) {
            CachedPlan plan = source.get();
            if (isReady(plan, run)) {
                return plan;
            }
        }
    }

    /** Waits for the first copies that a plan reads, locks its tables, takes the run's snapshot, and says whether it still holds. */
    static boolean isReady(CachedPlan plan, StatementRun run) {
        ReplicaReads replicas = plan.replicaReads();
        if (replicas != null && replicas.needWaiting()) {
            Catalog catalog = run.transaction().catalog();
            if (plan.holdsIn(catalog)) {
                plan.requireUnsubscribed(catalog);
                replicas.await(
                        run.transaction(), run.session().instance().subscriptions(), run.environment()::checkCancelled);
            }
            return false;
        }
        boolean holds = holdsOnceLocked(plan, run);
        if (holds && plan.writes()) {
            plan.requireUnsubscribed(run.snapshot().catalog());
        }
        if (holds && replicas != null) {
            replicas.requireVisibleTo(run.transaction());
        }
        return holds;
    }

    /** As {@link #isReady}, for a plan that is part of a definition and so may rewrite a subscription's table. */
    public static boolean holdsOnceLocked(CachedPlan plan, StatementRun run) {
        if (plan.writes()) {
            run.session().block().requireWritable();
            plan.lock(run.transaction());
        }
        return plan.holdsIn(run.takeSnapshot().catalog());
    }

    /** Such a statement hardly ever needs Calcite, so loading data does not wait for it. */
    static boolean isInsertOfValues(Plannable statement) {
        return statement instanceof Modification.Insert insert
                && (insert.source() == null || insert.source().body() instanceof Query.Values);
    }
}
