package io.skein.exec.command.query;

import io.skein.core.plan.StatementPlan;
import io.skein.core.setting.PlanCacheMode;
import io.skein.core.setting.Setting;
import io.skein.core.setting.Settings;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.exec.database.CachedPlan;
import io.skein.exec.database.PlanCache;
import io.skein.exec.operator.Execution;
import io.skein.exec.session.Arguments;
import io.skein.exec.session.Delivery;
import io.skein.exec.session.Description;
import io.skein.exec.session.StatementResult;
import io.skein.exec.session.StatementRun;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.syntax.Plannable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A query or a write, with the plan that it last ran. Running it again with that plan looks nothing up. */
public final class PlannedStatement {
    private final String text;
    private final @Nullable LiteralSharing sharing;

    /** Null until it is needed, for a statement that was recognized without being parsed. */
    private @Nullable Plannable statement;

    private @Nullable Choice last;

    /** A plan, and the circumstances that it was chosen under. */
    private static final class Choice {
        final CachedPlan plan;
        final Description description;
        final SqlType[] types;
        final Settings settings;

        /** Whether the plan takes the statement's literals as its parameters. */
        final boolean shared;

        Choice(CachedPlan plan, SqlType[] types, Settings settings, boolean shared) {
            this.plan = plan;
            this.description = Description.of(plan.plan());
            this.types = types.clone();
            this.settings = settings;
            this.shared = shared;
        }
    }

    public PlannedStatement(Plannable statement, String text, boolean hasParameters) {
        this.statement = statement;
        this.text = text;
        this.sharing = hasParameters || Planning.isInsertOfValues(statement) ? null : LiteralSharing.of(text);
    }

    private PlannedStatement(String text, LiteralSharing sharing, Choice shared) {
        this.text = text;
        this.sharing = sharing;
        this.last = shared;
    }

    /** The statement of a text that is this one's with other literals, if this one last ran a shared plan; else null. */
    @Nullable
    public PlannedStatement withLiteralsOf(String other) {
        if (sharing == null || last == null || !last.shared) {
            return null;
        }
        LiteralSharing theirs = sharing.withLiteralsOf(other);
        return theirs == null ? null : new PlannedStatement(other, theirs, last);
    }

    public Plannable statement() {
        if (statement == null) {
            statement = (Plannable) Parser.parse(text, false).get(0).statement();
        }
        return statement;
    }

    /** The text without a final semicolon. */
    public String text() {
        return text.endsWith(";") ? text.substring(0, text.length() - 1) : text;
    }

    /** Whether other statements may come to run the same plan with other literals. */
    public boolean mayShare() {
        return sharing != null;
    }

    public StatementResult execute(Arguments arguments, Delivery delivery, StatementRun run) {
        run.session().block().requireUsable();
        CachedPlan cached;
        do {
            cached = choose(arguments, run);
        } while (!Planning.isReady(cached, run));
        StatementPlan plan = cached.plan();
        Description description = Objects.requireNonNull(last).description;
        Execution execution = run.start(plan, datums(arguments, run));
        if (!plan.returnsRows()) {
            return StatementResult.ofCount(run.finish(execution, true));
        }
        if (!cached.writes()
                && (delivery == Delivery.STREAMED || (!cached.mayHaveLateEvents() && run.tryPassForComplete()))) {
            return StatementResult.ofRows(description, 0, run, execution.rows());
        }
        Supplier<Batch> held = run.finishHolding(execution, description.columnTypes());
        return StatementResult.ofRows(description, execution.rowsWritten(), run, held);
    }

    /** The plan for any values of these types, with its locks and its snapshot taken. */
    public CachedPlan plan(SqlType[] types, StatementRun run) {
        run.session().block().requireUsable();
        return Planning.ready(() -> cachedOrNew(types, run), run);
    }

    /** The plan that EXPLAIN shows: the shared one if this statement would run it, and else a new one. */
    public CachedPlan planAfresh(Arguments arguments, StatementRun run) {
        Settings settings = run.environment().settings();
        CachedPlan shared = sharing == null ? null : sharing.existing(run);
        last = sharing != null && shared != null
                ? new Choice(shared, arguments.types(), settings, true)
                : new Choice(
                        isCustom(arguments, settings)
                                ? Planning.planFor(statement(), arguments, run)
                                : Planning.planOrShare(statement(), arguments.types(), false, run),
                        arguments.types(),
                        settings,
                        false);
        return last.plan;
    }

    /** The parameters of the plan that was chosen last. */
    @Nullable
    public Object[] datums(Arguments arguments, StatementRun run) {
        Choice choice = Objects.requireNonNull(last);
        Arguments given = sharing != null && choice.shared ? sharing.arguments() : arguments;
        return given.datumsFor(choice.plan.plan(), run.environment());
    }

    private CachedPlan choose(Arguments arguments, StatementRun run) {
        Settings settings = run.environment().settings();
        SqlType[] types = arguments.types();
        if (isCustom(arguments, settings)) {
            return planAfresh(arguments, run);
        }
        if (last == null
                || last.settings != settings
                || !Arrays.equals(last.types, types)
                || !last.plan.suits(run.transaction())
                || (sharing != null && last.shared && !sharing.accepts(last.plan, run))) {
            last = sharedOrOwn(types, settings, run);
        }
        return last.plan;
    }

    private Choice sharedOrOwn(SqlType[] types, Settings settings, StatementRun run) {
        if (sharing == null || settings.get(Setting.PLAN_CACHE_MODE) == PlanCacheMode.FORCE_CUSTOM_PLAN) {
            return new Choice(cachedOrNew(types, run), types, settings, false);
        }
        CachedPlan shared = sharing.existingOrNew(run);
        if (shared != null) {
            return new Choice(shared, types, settings, true);
        }
        CachedPlan own = cachedOrNew(types, run);
        sharing.offerSample(own, run);
        return new Choice(own, types, settings, false);
    }

    private CachedPlan cachedOrNew(SqlType[] types, StatementRun run) {
        // Literal rows are cheap to plan and seldom come twice, so they would only push other plans out.
        if (types.length == 0 && Planning.isInsertOfValues(statement())) {
            return Planning.plan(statement(), types, run);
        }
        PlanCache cache = run.session().instance().plans();
        List<Object> settings = run.environment().planningValues();
        PlanCache.Key key = new PlanCache.Key(PlanCache.Role.OWN, text, List.of(types), settings);
        CachedPlan plan = cache.get(key);
        if (plan == null || !plan.suits(run.transaction())) {
            plan = Planning.planOrShare(statement(), types, true, run);
            cache.put(key, plan);
        }
        return plan;
    }

    private static boolean isCustom(Arguments arguments, Settings settings) {
        return arguments.types().length > 0 && settings.get(Setting.PLAN_CACHE_MODE) == PlanCacheMode.FORCE_CUSTOM_PLAN;
    }
}
