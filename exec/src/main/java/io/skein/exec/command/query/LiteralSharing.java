package io.skein.exec.command.query;

import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.core.plan.Plan;
import io.skein.core.plan.StatementPlan;
import io.skein.core.setting.PlanCacheMode;
import io.skein.core.setting.Setting;
import io.skein.core.type.SqlType;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.exec.database.CachedPlan;
import io.skein.exec.database.PlanCache;
import io.skein.exec.session.Arguments;
import io.skein.exec.session.StatementRun;
import io.skein.planner.bind.typing.Literals;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.parse.Template;
import io.skein.planner.sql.syntax.Plannable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lets statements that differ only in their literals share a plan. The first is planned for its own literals, and is the
 * sample. For the second, the template is planned; if that gives the sample's plan, it serves all that follow.
 */
final class LiteralSharing {
    /** About 10 ms. Beyond this, planning is a small part of the time and the estimates that literals give matter more. */
    private static final double MOST_SHARED_COST = 100_000;

    private final Template template;
    private final Arguments arguments;

    private LiteralSharing(Template template) {
        this.template = template;
        SqlType[] types = new SqlType[template.literals().size()];
        @Nullable Object[] values = new Object[types.length];
        for (int slot = 0; slot < types.length; slot++) {
            Expr.Constant constant =
                    (Expr.Constant) Literals.of(template.literals().get(slot));
            types[slot] = constant.type();
            values[slot] = constant.value();
        }
        this.arguments = new Arguments(types, values);
    }

    /** For a statement without parameters; null if it has no literal that a shared plan could do without. */
    static @Nullable LiteralSharing of(String text) {
        Template template = Template.of(text);
        return template == null ? null : new LiteralSharing(template);
    }

    /** For a statement that differs from this one only in the values of its literals, not their types; else null. */
    @Nullable
    LiteralSharing withLiteralsOf(String text) {
        Template other = template.withLiteralsOf(text);
        LiteralSharing sharing = other == null ? null : new LiteralSharing(other);
        return sharing != null && Arrays.equals(sharing.arguments.types(), arguments.types()) ? sharing : null;
    }

    /** The literals, as the shared plan takes them. */
    Arguments arguments() {
        return arguments;
    }

    /** The shared plan, if there is one already and it can take these literals. */
    @Nullable
    CachedPlan existing(StatementRun run) {
        CachedPlan shared = find(PlanCache.Role.SHARED, run);
        return shared != null && accepts(shared, run) ? shared : null;
    }

    /** As {@link #existing}, but it makes the shared plan if a sample calls for one. */
    @Nullable
    CachedPlan existingOrNew(StatementRun run) {
        CachedPlan shared = find(PlanCache.Role.SHARED, run);
        if (shared == null) {
            CachedPlan sample = find(PlanCache.Role.SAMPLE, run);
            shared = sample == null || find(PlanCache.Role.UNSHARED, run) != null ? null : planTemplate(sample, run);
        }
        return shared != null && accepts(shared, run) ? shared : null;
    }

    /** Takes note of the plan that this statement got for its own literals. */
    void offerSample(CachedPlan own, StatementRun run) {
        boolean worthSharing = !own.plan().footprint().deep()
                && (isForced(run) || own.plan().root().output().cost() <= MOST_SHARED_COST);
        put(worthSharing ? PlanCache.Role.SAMPLE : PlanCache.Role.UNSHARED, own, run);
    }

    private @Nullable CachedPlan planTemplate(CachedPlan sample, StatementRun run) {
        try {
            Plannable statement =
                    (Plannable) Parser.parse(template.text(), false).get(0).statement();
            CachedPlan generic = Planning.plan(statement, arguments.types(), run);
            if (isSameResult(generic.plan(), sample.plan())
                    && (isForced(run)
                            || isSameShape(generic.plan().root(), sample.plan().root()))) {
                put(PlanCache.Role.SHARED, generic, run);
                return generic;
            }
        } catch (SqlError needsItsLiterals) {
            run.environment().checkCancelled();
        }
        put(PlanCache.Role.UNSHARED, sample, run);
        return null;
    }

    /** A literal that is no value of its type, or may not fit its column, is left to the planner, which fails before any row is read. */
    boolean accepts(CachedPlan shared, StatementRun run) {
        try {
            StatementPlan plan = shared.plan();
            @Nullable Object[] datums = arguments.datumsFor(plan, run.environment());
            Zone zone = run.environment().timeZone();
            for (Expr.Parameter cast : plan.parameterCasts()) {
                TextForm literal = TextForm.of(plan.parameterTypes().get(cast.slot()), zone);
                TextForm.of(cast.type(), zone).parse(literal.print(Objects.requireNonNull(datums[cast.slot()])));
            }
            return true;
        } catch (SqlError malformed) {
            return false;
        }
    }

    private @Nullable CachedPlan find(PlanCache.Role role, StatementRun run) {
        CachedPlan plan = run.session().instance().plans().get(key(role, run));
        return plan != null && plan.suits(run.transaction()) ? plan : null;
    }

    private void put(PlanCache.Role role, CachedPlan plan, StatementRun run) {
        run.session().instance().plans().put(key(role, run), plan);
    }

    private PlanCache.Key key(PlanCache.Role role, StatementRun run) {
        return new PlanCache.Key(
                role,
                template.text(),
                List.of(arguments.types()),
                run.environment().planningValues());
    }

    private static boolean isForced(StatementRun run) {
        return run.environment().settings().get(Setting.PLAN_CACHE_MODE) == PlanCacheMode.FORCE_GENERIC_PLAN;
    }

    private static boolean isSameResult(StatementPlan a, StatementPlan b) {
        return a.columnNames().equals(b.columnNames())
                && a.root().types().equals(b.root().types());
    }

    private static boolean isSameShape(Plan a, Plan b) {
        return a.getClass() == b.getClass()
                && a.types().equals(b.types())
                && (!(a instanceof Plan.IndexScan scan) || scan.index().equals(((Plan.IndexScan) b).index()))
                && a.inputs().size() == b.inputs().size()
                && IntStream.range(0, a.inputs().size())
                        .allMatch(i -> isSameShape(a.inputs().get(i), b.inputs().get(i)));
    }
}
