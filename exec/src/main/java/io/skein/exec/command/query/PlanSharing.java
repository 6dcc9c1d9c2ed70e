package io.skein.exec.command.query;

import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.core.plan.Plan;
import io.skein.core.plan.StatementPlan;
import io.skein.core.setting.PlanCacheMode;
import io.skein.core.setting.Setting;
import io.skein.core.type.SqlType;
import io.skein.exec.database.PlanCache;
import io.skein.exec.database.PlanFamily;
import io.skein.exec.database.PlanFamily.Member;
import io.skein.exec.database.PlanFamily.Shared;
import io.skein.exec.session.StatementRun;
import io.skein.planner.SampledPlan;
import io.skein.planner.bind.bound.BoundStatement;
import io.skein.planner.estimate.ExpectedRanges;
import io.skein.planner.sql.parse.Template;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a statement may run the plan of its family, which is the statements that differ from it only in
 * constants. The first of a family is planned as it is. The second shows which constants vary, so the family is planned
 * with parameters for those. Unless that plan is worse than the first, it serves all whose estimates are about the same.
 */
final class PlanSharing {
    /** Rules can do less with a parameter than with a constant. It may make the plan this much dearer. */
    private static final double TOLERATED_COST = 1.25;

    /**
     * About 10 ms. A template makes a parameter of every literal, which spares the binder but may give a worse plan. A
     * longer statement can afford binding, so it is shared by its shape, where only the constants that vary are parameters.
     */
    private static final double MOST_TEMPLATE_COST = 100_000;

    /** The first statement may have been unlike the rest. After so many have needed another plan, a family starts anew. */
    private static final int MOST_MISSES = 8;

    private final PlanCache.Key key;
    private final List<Expr.Constant> constants;
    private final StatementRun run;
    private final PlanCache cache;
    private final boolean forced;
    private @Nullable PlanFamily family;

    /** Looks for the family of a statement. The first three arguments are those of a {@link PlanCache.Key}. */
    PlanSharing(Object form, int weight, List<SqlType> types, List<Expr.Constant> constants, StatementRun run) {
        this.key = new PlanCache.Key(form, weight, types, run.environment().planningValues());
        this.constants = constants;
        this.run = run;
        this.cache = run.session().instance().plans();
        this.forced = run.environment().settings().get(Setting.PLAN_CACHE_MODE) == PlanCacheMode.FORCE_GENERIC_PLAN;
        PlanFamily known = cache.get(key);
        this.family = known != null && known.suits(run.transaction()) ? known : null;
    }

    /** The plan of the family's first statement, which is this one if there has been none. */
    Member model(Supplier<Member> own) {
        return (family == null ? store(new PlanFamily(own.get(), constants)) : family).model();
    }

    /** The family's shared plan, if it has parameters for all that differs in this statement. */
    @Nullable
    Shared shared() {
        return family != null && varying(family).equals(family.varying()) ? family.shared() : null;
    }

    /** The shared plan if it suits the statement, and else its own. The family learns nothing. */
    Member peek(Supplier<Member> own) {
        Member member = take();
        return member != null ? member : own.get();
    }

    /**
     * As {@link #peek}, for a statement that is about to run and that later ones may gain by.
     *
     * @param general binds the statement with parameters for at least the given constants
     */
    Member choose(Supplier<Member> own, StatementPlanner planner, Function<BitSet, BoundStatement> general) {
        PlanFamily known = family != null ? family : store(new PlanFamily(own.get(), constants));
        BitSet varying = varying(known);
        if (!varying.equals(known.varying())) {
            known = store(known.with(varying, generalize(known, planner, () -> general.apply(varying))));
        }
        Member member = take();
        if (member != null || constants.equals(known.constants())) {
            return member != null ? member : known.model();
        }
        member = own.get();
        if (known.shared() != null) {
            store(afterMiss(known, known.shared(), member));
        }
        return member;
    }

    private @Nullable Member take() {
        Shared shared = shared();
        return shared == null ? null : shared.take(constants, run.environment());
    }

    /** The constants that have differed, before or now. A template has a parameter for each of its literals. */
    private BitSet varying(PlanFamily known) {
        BitSet varying = (BitSet) known.varying().clone();
        for (int number = 0; number < constants.size(); number++) {
            if (forced || !constants.get(number).equals(known.constants().get(number))) {
                varying.set(isTemplate() ? 0 : number, isTemplate() ? constants.size() : number + 1);
            }
        }
        return varying;
    }

    /** Plans the family with the estimates of its first statement, so that the two plans can be compared. */
    private @Nullable Shared generalize(PlanFamily known, StatementPlanner planner, Supplier<BoundStatement> general) {
        StatementPlan model = known.model().plan().plan();
        if (model.footprint().deep() || (isTemplate() && !forced && cost(model) > MOST_TEMPLATE_COST)) {
            return null;
        }
        try {
            BoundStatement statement = general.get();
            List<Expr.Constant> sample =
                    PlanFamily.typed(known.constants(), statement.parameterTypes(), run.environment());
            SampledPlan sampled = planner.planFor(statement, sample == null ? List.of() : sample);
            return canReplace(sampled.plan(), model)
                    ? new Shared(planner.watch(sampled.plan()), forced ? ExpectedRanges.NONE : sampled.ranges(), 0)
                    : null;
        } catch (SqlError needsItsConstants) {
            run.environment().checkCancelled();
            return null;
        }
    }

    /**
     * A statement could not use the shared plan and got its own. If that has the same nodes, the shared plan's ranges are
     * widened to take in the statement's constants. Otherwise it counts as a miss.
     */
    private PlanFamily afterMiss(PlanFamily known, Shared shared, Member own) {
        StatementPlan plan = shared.plan().plan();
        List<Expr.Constant> values = PlanFamily.typed(constants, plan.parameterTypes(), run.environment());
        Shared next =
                values != null && hasSameNodes(plan.root(), own.plan().plan().root())
                        ? new Shared(shared.plan(), shared.ranges().including(values), shared.misses())
                        : new Shared(shared.plan(), shared.ranges(), shared.misses() + 1);
        return next.misses() < MOST_MISSES ? known.with(known.varying(), next) : new PlanFamily(own, constants);
    }

    private boolean canReplace(StatementPlan general, StatementPlan own) {
        return general.columnNames().equals(own.columnNames())
                && general.root().types().equals(own.root().types())
                && (forced || cost(general) <= TOLERATED_COST * cost(own) || hasSameNodes(general.root(), own.root()));
    }

    private boolean isTemplate() {
        return key.form() instanceof Template;
    }

    private PlanFamily store(PlanFamily changed) {
        cache.put(key, changed);
        family = changed;
        return changed;
    }

    private static double cost(StatementPlan plan) {
        return plan.root().output().cost();
    }

    private static boolean hasSameNodes(Plan a, Plan b) {
        return a.getClass() == b.getClass()
                && a.types().equals(b.types())
                && (!(a instanceof Plan.IndexScan scan) || scan.index().equals(((Plan.IndexScan) b).index()))
                && a.inputs().size() == b.inputs().size()
                && IntStream.range(0, a.inputs().size())
                        .allMatch(
                                i -> hasSameNodes(a.inputs().get(i), b.inputs().get(i)));
    }
}
