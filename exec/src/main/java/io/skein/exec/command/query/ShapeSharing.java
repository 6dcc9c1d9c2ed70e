package io.skein.exec.command.query;

import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.core.plan.StatementPlan;
import io.skein.core.setting.PlanCacheMode;
import io.skein.core.setting.Setting;
import io.skein.exec.database.CachedPlan;
import io.skein.exec.database.ShapeCache;
import io.skein.exec.session.StatementRun;
import io.skein.planner.SampledPlan;
import io.skein.planner.bind.bound.BoundStatement;
import io.skein.planner.shape.QueryShape;
import io.skein.planner.sql.syntax.Plannable;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Spares the planner the queries that differ from an earlier one only in the constants that they test for, as reports
 * do. The first is planned as it is. The second shows which constants vary, and is planned again with parameters for
 * those. That plan serves all that follow, for as long as their estimates are about the same.
 *
 * <p>Unlike {@link LiteralSharing} it parses and binds each statement, and so it suits those that run for longer.
 */
final class ShapeSharing {
    /** Rules can do less with a parameter than with a constant. It may make the plan this much dearer. */
    private static final double TOLERATED_COST = 1.25;

    private final BoundStatement statement;
    private final StatementPlanner planner;
    private final StatementRun run;
    private final ShapeCache.Key key;
    private final List<Expr.Constant> constants;
    private final ShapeCache.@Nullable Entry known;

    private ShapeSharing(BoundStatement statement, QueryShape.Split split, StatementPlanner planner, StatementRun run) {
        this.statement = statement;
        this.planner = planner;
        this.run = run;
        this.key = new ShapeCache.Key(split.shape(), run.environment().planningValues());
        this.constants = split.constants();
        ShapeCache.Entry entry = cache().get(key);
        this.known = entry != null && entry.latest().suits(run.transaction()) ? entry : null;
    }

    /** The plan of a query without parameters. With {@code learning}, later ones may gain by it. */
    static CachedPlan plan(Plannable query, StatementPlanner planner, boolean learning, StatementRun run) {
        BoundStatement statement = planner.binder().bind(query, List.of());
        boolean custom = mode(run) == PlanCacheMode.FORCE_CUSTOM_PLAN;
        QueryShape.Split split = custom ? null : QueryShape.split(statement, run.environment());
        if (split == null) {
            return planner.plan(statement);
        }
        ShapeSharing sharing = new ShapeSharing(statement, split, planner, run);
        CachedPlan shared = sharing.shared(sharing.known);
        if (shared != null) {
            return shared;
        }
        CachedPlan own = planner.plan(statement);
        return learning ? Objects.requireNonNullElse(sharing.shared(sharing.learnFrom(own)), own) : own;
    }

    private @Nullable CachedPlan shared(ShapeCache.@Nullable Entry entry) {
        SampledPlan general = entry == null ? null : entry.general();
        if (entry == null || general == null || !varying(entry).equals(entry.varying())) {
            return null;
        }
        return isForced() || general.suits(constants)
                ? entry.latest().with(general.plan().withConstants(constants))
                : null;
    }

    private ShapeCache.Entry learnFrom(CachedPlan own) {
        BitSet varying = known == null ? new BitSet() : varying(known);
        if (isForced()) {
            varying.set(0, constants.size());
        }
        if (known != null && varying.equals(known.varying())) {
            return known;
        }
        ShapeCache.Entry entry =
                new ShapeCache.Entry(own, constants, varying, varying.isEmpty() ? null : generalize(own, varying));
        cache().put(key, entry);
        return entry;
    }

    private @Nullable SampledPlan generalize(CachedPlan own, BitSet varying) {
        try {
            SampledPlan general =
                    planner.planFor(QueryShape.generalize(statement, varying, run.environment()), constants);
            return isForced() || cost(general.plan()) <= TOLERATED_COST * cost(own.plan()) ? general : null;
        } catch (SqlError needsItsConstants) {
            run.environment().checkCancelled();
            return null;
        }
    }

    /** Those that have differed before, and those that do now. */
    private BitSet varying(ShapeCache.Entry entry) {
        BitSet varying = (BitSet) entry.varying().clone();
        for (int number = 0; number < constants.size(); number++) {
            if (!constants.get(number).equals(entry.constants().get(number))) {
                varying.set(number);
            }
        }
        return varying;
    }

    /** Then the first query of a shape is planned for all its constants to vary, whatever that costs. */
    private boolean isForced() {
        return mode(run) == PlanCacheMode.FORCE_GENERIC_PLAN;
    }

    private static PlanCacheMode mode(StatementRun run) {
        return run.environment().settings().get(Setting.PLAN_CACHE_MODE);
    }

    private ShapeCache cache() {
        return run.session().instance().plans().shapes();
    }

    private static double cost(StatementPlan plan) {
        return plan.root().output().cost();
    }
}
