package io.skein.exec.session;

import io.skein.core.plan.StatementPlan;
import io.skein.core.setting.Settings;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Execution;
import io.skein.exec.session.instance.CachedPlan;
import io.skein.exec.session.instance.PlanCache;
import io.skein.planner.syntax.Plannable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A query or a write, with the plan that it last ran. Running it again with that plan looks nothing up. */
final class PlannedStatement {
    private final Plannable statement;
    private final String text;
    private @Nullable Choice last;

    /** A plan, and the circumstances that it was chosen under. */
    private static final class Choice {
        final CachedPlan plan;
        final Description description;
        final SqlType[] types;
        final Settings settings;

        Choice(CachedPlan plan, SqlType[] types, Settings settings) {
            this.plan = plan;
            this.description = Description.of(plan.plan());
            this.types = types.clone();
            this.settings = settings;
        }
    }

    PlannedStatement(Plannable statement, String text) {
        this.statement = statement;
        this.text = text;
    }

    Result execute(Arguments arguments, StatementRun run) {
        CachedPlan cached = plan(arguments.types(), run);
        StatementPlan plan = cached.plan();
        Description description = Objects.requireNonNull(last).description;
        Execution execution = run.start(plan, arguments.datumsFor(plan, run.environment()));
        if (!plan.returnsRows()) {
            return Result.ofCount(run.finish(execution, true));
        }
        if (!cached.writes()) {
            return Result.ofRows(description, 0, run, execution::next);
        }
        Supplier<Batch> held = run.finishHolding(execution, description.columnTypes());
        return Result.ofRows(description, execution.rowsWritten(), run, held);
    }

    /** The plan, with its locks and its snapshot taken. */
    CachedPlan plan(SqlType[] types, StatementRun run) {
        run.session().block().requireUsable();
        return Planning.ready(() -> choose(types, run), run);
    }

    private CachedPlan choose(SqlType[] types, StatementRun run) {
        Settings settings = run.environment().settings();
        if (last == null
                || last.settings != settings
                || !Arrays.equals(last.types, types)
                || !last.plan.suits(run.transaction())) {
            last = new Choice(cachedOrNew(types, settings, run), types, settings);
        }
        return last.plan;
    }

    private CachedPlan cachedOrNew(SqlType[] types, Settings settings, StatementRun run) {
        // Literal rows are cheap to plan and seldom come twice, so they would only push other plans out.
        if (types.length == 0 && Planning.isInsertOfValues(statement)) {
            return Planning.plan(statement, types, run);
        }
        PlanCache cache = run.session().instance().plans();
        PlanCache.Key key = new PlanCache.Key(text, List.of(types), settings.planningValues());
        CachedPlan plan = cache.get(key);
        if (plan == null || !plan.suits(run.transaction())) {
            plan = Planning.plan(statement, types, run);
            cache.put(key, plan);
        }
        return plan;
    }
}
