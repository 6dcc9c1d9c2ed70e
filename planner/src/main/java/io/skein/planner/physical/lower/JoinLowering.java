package io.skein.planner.physical.lower;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.plan.JoinCondition;
import io.skein.core.plan.JoinKind;
import io.skein.core.plan.JoinSearch;
import io.skein.core.plan.Plan.Correlate.Binding;
import io.skein.core.type.SqlType;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.estimate.Estimate;
import io.skein.planner.estimate.Estimator;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Terms;
import io.skein.planner.physical.Collations;
import io.skein.planner.physical.Joins;
import io.skein.planner.physical.PhysicalRel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntSupplier;
import org.apache.calcite.rel.RelCollation;

/** Plans a join: hashed from either side, merged if both sides are in order, or by looking rows up in an index. */
final class JoinLowering {
    private static final double SEARCHED_ROWS_PER_KEY = 32;

    private static final Set<JoinKind> KEEP_LEFT_ORDER =
            Set.of(JoinKind.INNER, JoinKind.LEFT, JoinKind.SEMI, JoinKind.ANTI);
    private static final Map<JoinKind, JoinKind> MIRRORS = Map.of(
            JoinKind.INNER, JoinKind.INNER,
            JoinKind.LEFT, JoinKind.RIGHT,
            JoinKind.FULL, JoinKind.FULL,
            JoinKind.SEMI, JoinKind.RIGHT_SEMI,
            JoinKind.ANTI, JoinKind.RIGHT_ANTI);

    private final Lowering.Inputs inputs;
    private final Estimator estimator;
    private final ScanLowering scans;
    private final IntSupplier slots;
    private final boolean byCost;

    JoinLowering(Lowering.Inputs inputs, Estimator estimator, ScanLowering scans, IntSupplier slots, boolean byCost) {
        this.inputs = inputs;
        this.estimator = estimator;
        this.scans = scans;
        this.slots = slots;
        this.byCost = byCost;
    }

    Candidates lower(KindedJoin join, Demand demand) {
        Alternatives alternatives = new Alternatives(join, demand);
        if (join.isDependent()) {
            alternatives.correlated();
            return alternatives.results;
        }
        alternatives.hashed(false);
        if (byCost) {
            if (MIRRORS.containsKey(join.kind())) {
                alternatives.hashed(true);
            }
            alternatives.merged();
            if (join.kind() != JoinKind.FULL) {
                alternatives.lookedUp(false);
            }
            if (join.kind() == JoinKind.INNER) {
                alternatives.lookedUp(true);
            }
        }
        return alternatives.results;
    }

    /** The plans of one join. In each method, {@code flipped} says that the logical right side is streamed. */
    private final class Alternatives {
        private final KindedJoin join;
        private final JoinSides sides;
        private final double rows;
        private final RelCollation leftOrder;
        private final RelCollation rightOrder;
        private final Candidates left;
        private final Candidates right;
        private final Candidates results;

        Alternatives(KindedJoin join, Demand demand) {
            this.join = join;
            this.sides = new JoinSides(join);
            this.rows = estimator.rows(join);
            this.leftOrder = Collations.ascending(
                    sides.keys().stream().map(JoinCondition.Key::left).toList());
            this.rightOrder = Collations.ascending(
                    sides.keys().stream().map(JoinCondition.Key::right).toList());
            int width = join.leftWidth();
            Demand ofLeft = demand.renumbered(column -> column < width ? column : -1);
            Demand ofRight = demand.renumbered(column -> column < width ? -1 : column - width);
            this.left = inputs.candidates(sides.left(), orElse(ofLeft, leftOrder));
            this.right = inputs.candidates(
                    sides.right(), join.isDependent() ? demand.repeated() : orElse(ofRight, rightOrder));
            this.results = new Candidates(demand);
        }

        void correlated() {
            PhysicalRel inner = right.best();
            for (PhysicalRel outer : left.plans()) {
                add(Joins.correlate(outer, inner, join.kind(), sides.condition(false), join.bindings(), rows), false);
            }
        }

        void hashed(boolean flipped) {
            JoinKind kind = flipped ? Objects.requireNonNull(MIRRORS.get(join.kind())) : join.kind();
            JoinCondition condition = sides.condition(flipped).withSearch(search(flipped, kind));
            Candidates held = flipped ? left : right;
            for (PhysicalRel streamed : (flipped ? right : left).plans()) {
                add(
                        Joins.hash(
                                streamed, streamed.isGather() ? held.bestShared() : held.best(), kind, condition, rows),
                        flipped);
            }
        }

        /** A search pays if each key has many rows. It does not help a join that must visit every pair in a range. */
        private JoinSearch search(boolean flipped, JoinKind kind) {
            JoinSearch search = byCost ? sides.search(flipped) : JoinSearch.NONE;
            if (search.isNone() || (search.hasBounds() && kind.tracksRight() && !kind.yieldsPairs())) {
                return JoinSearch.NONE;
            }
            Estimate held = estimator.of(flipped ? sides.left() : sides.right());
            List<Integer> keys = Lists.map(sides.keys(), key -> flipped ? key.left() : key.right());
            double rowsNeeded = keys.isEmpty() ? 2 : SEARCHED_ROWS_PER_KEY * held.groups(keys);
            return held.rows() >= rowsNeeded ? search : JoinSearch.NONE;
        }

        void merged() {
            int keys = sides.keys().size();
            boolean mergeable = KEEP_LEFT_ORDER.contains(join.kind())
                    && keys > 0
                    && leftOrder.getKeys().size() == keys
                    && rightOrder.getKeys().size() == keys;
            for (PhysicalRel first : mergeable ? left.plans() : List.<PhysicalRel>of()) {
                for (PhysicalRel second : right.plans()) {
                    if (first.collation().satisfies(leftOrder)
                            && second.collation().satisfies(rightOrder)) {
                        add(Joins.merge(first, second, join.kind(), sides.condition(false), rows), false);
                    }
                }
            }
        }

        void lookedUp(boolean flipped) {
            TableAccess access = TableAccess.of(flipped ? sides.left() : sides.right());
            JoinCondition condition = sides.condition(flipped);
            if (access == null
                    || access.scan().searchableColumns().isEmpty()
                    || condition.nullAware()
                    || !Effects.isDeterministic(access.conjuncts())
                    || condition.keys().stream().anyMatch(JoinCondition.Key::nullsEqual)) {
                return;
            }
            Candidates outers = flipped ? right : left;
            List<SqlType> outerTypes = outers.best().columns().types();
            List<Binding> bindings = new ArrayList<>();
            List<Expr> equalities = new ArrayList<>();
            for (JoinCondition.Key key : condition.keys()) {
                Binding binding = new Binding(key.left(), slots.getAsInt());
                Expr column = Scalars.toExpr(
                        Terms.column(access.scan(), access.columns().get(key.right())));
                bindings.add(binding);
                equalities.add(new Expr.Compare(
                        Comparison.EQUAL, column, new Expr.Parameter(binding.slot(), outerTypes.get(key.left()))));
            }
            JoinCondition rest = new JoinCondition(List.of(), condition.residual(), condition.test(), false);
            for (PhysicalRel lookup : scans.lookups(access, equalities)) {
                outers.plans()
                        .forEach(outer ->
                                add(Joins.correlate(outer, lookup, join.kind(), rest, bindings, rows), flipped));
            }
        }

        private void add(PhysicalRel joined, boolean flipped) {
            results.add(joined, plan -> sides.restore(plan, flipped));
        }

        private static Demand orElse(Demand passedOn, RelCollation order) {
            return passedOn.order().getKeys().isEmpty() ? passedOn.ordered(order) : passedOn;
        }
    }
}
