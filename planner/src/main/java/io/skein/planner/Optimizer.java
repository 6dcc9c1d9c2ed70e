package io.skein.planner;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TableStatistics;
import io.skein.core.expr.Expr;
import io.skein.core.function.Environment;
import io.skein.core.plan.Plan;
import io.skein.core.setting.Setting;
import io.skein.core.setting.Settings;
import io.skein.core.source.ExternalTable;
import io.skein.planner.bind.bound.BoundStatement;
import io.skein.planner.calcite.algebra.ForeignScan;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.With;
import io.skein.planner.calcite.match.Fixpoint;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.calcite.translate.RelTranslator;
import io.skein.planner.estimate.Estimator;
import io.skein.planner.estimate.ExpectedRanges;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Windowed;
import io.skein.planner.logical.decorrelate.DecorrelationRule;
import io.skein.planner.logical.joinorder.JoinOrdering;
import io.skein.planner.logical.rewrite.AggregateBelowJoins;
import io.skein.planner.logical.rewrite.CheapCteInlining;
import io.skein.planner.logical.rewrite.ColumnPruning;
import io.skein.planner.logical.rewrite.ConstantFolding;
import io.skein.planner.logical.rewrite.CteColumnPruning;
import io.skein.planner.logical.rewrite.FiltersIntoCte;
import io.skein.planner.logical.rewrite.PartitionTotals;
import io.skein.planner.logical.rewrite.Rewrites;
import io.skein.planner.logical.unnest.Unnesting;
import io.skein.planner.physical.PlanSpace;
import io.skein.planner.physical.lower.Lowering;
import io.skein.planner.physical.partition.PartitionedScans;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.calcite.plan.Contexts;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.hep.HepPlanner;
import org.apache.calcite.plan.hep.HepProgram;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.metadata.RelMetadataQueryBase;

/** Takes one bound statement through the phases of planning. Using this class is what loads Calcite. */
final class Optimizer {
    private final BoundStatement statement;
    private final Catalog catalog;
    private final Function<TableDefinition, TableStatistics> statistics;
    private final Environment environment;
    private final Estimator estimator;
    private final List<Expr.Constant> sample;
    private int slots;

    Optimizer(
            BoundStatement statement,
            Catalog catalog,
            Function<TableDefinition, TableStatistics> source,
            Environment environment,
            List<Expr.Constant> sample) {
        Map<Long, TableStatistics> fetched = new HashMap<>();
        this.statement = statement;
        this.catalog = catalog;
        this.statistics = table -> fetched.computeIfAbsent(table.id(), id -> source.apply(table));
        this.environment = environment;
        this.estimator = new Estimator(statistics, sample);
        this.sample = sample;
        this.slots = statement.parameterTypes().size();
    }

    static RelOptCluster newCluster(Object... context) {
        try {
            return RelOptCluster.create(
                    new HepPlanner(HepProgram.builder().build(), Contexts.of(context)), Scalars.BUILDER);
        } finally {
            // Calcite leaves this on the application's thread, where it would keep our class loader alive. We ask for
            // no metadata.
            RelMetadataQueryBase.THREAD_PROVIDERS.remove();
        }
    }

    SampledPlan plan(int poolWorkers, boolean loaded) {
        Settings settings = environment.settings();
        boolean rules = !settings.get(Setting.DEBUG_RULES_OFF);
        RelOptCluster cluster = newCluster(environment);
        RelNode tree = new Unnesting(() -> slots++).unnest(RelTranslator.translate(statement, cluster));
        tree = ConstantFolding.apply(tree, environment);
        tree = rules ? improve(tree) : Fixpoint.rewrite(tree, Rewrites.LATE_EVALUATION);
        estimator.define(tree);
        PlanSpace space = new PlanSpace(cluster, settings, rules ? workers(tree, poolWorkers) : 0, statistics);
        boolean qualified = Nodes.any(tree, KindedJoin.class::isInstance);
        PartitionedScans partitions = new PartitionedScans(catalog, environment, () -> slots++);
        Plan root = new Lowering(space, estimator, partitions, () -> slots++, rules, qualified).lower(tree, loaded);
        return new SampledPlan(
                statement.withPlan(root, slots),
                sample.isEmpty() ? ExpectedRanges.NONE : estimator.expectedRanges(tree));
    }

    private RelNode improve(RelNode plain) {
        // Whoever turns hashing off wants to see the plans that sort, so then no grouping is removed.
        boolean hashing = environment.settings().get(Setting.ENABLE_HASHAGG);
        List<Rule> rules = Lists.concat(Rewrites.PUSHDOWN, hashing ? Rewrites.GROUPING_ON_KEYS : List.<Rule>of());
        RelNode tree = Fixpoint.rewrite(plain, rules);
        boolean joins = Nodes.any(tree, KindedJoin.class::isInstance);
        if (joins) {
            estimator.define(tree);
            tree = Fixpoint.rewrite(tree, Lists.concat(rules, DecorrelationRule.all(estimator)));
        }
        boolean shares = Nodes.any(tree, With.class::isInstance);
        tree = shares ? narrowCtes(tree, rules) : tree;
        if (joins) {
            estimator.define(tree);
            tree = new JoinOrdering(estimator).reorder(tree);
        }
        tree = Fixpoint.rewrite(tree, Rewrites.DISTINCT_CALLS);
        tree = ColumnPruning.prune(tree);
        tree = Fixpoint.rewrite(shares ? CteColumnPruning.prune(tree) : tree, Rewrites.MERGE_PROJECTS);
        if (hashing && Nodes.any(tree, Windowed.class::isInstance)) {
            tree = joinPartitionTotals(tree);
        }
        if (!joins || !hashing) {
            return tree;
        }
        estimator.define(tree);
        return Fixpoint.rewrite(AggregateBelowJoins.apply(tree, estimator), Rewrites.MERGE_PROJECTS);
    }

    private RelNode joinPartitionTotals(RelNode tree) {
        estimator.define(tree);
        RelNode joined = PartitionTotals.apply(tree, estimator);
        return joined.equals(tree) ? tree : Fixpoint.rewrite(ColumnPruning.prune(joined), Rewrites.MERGE_PROJECTS);
    }

    private RelNode narrowCtes(RelNode tree, List<Rule> rules) {
        estimator.define(tree);
        RelNode inlined = CheapCteInlining.apply(tree, estimator);
        return new FiltersIntoCte(statement.parameterTypes().size(), query -> pushDown(query, rules))
                .apply(inlined.equals(tree) ? tree : Fixpoint.rewrite(inlined, rules));
    }

    /** A filter that has reached a branch of a UNION ALL may test only constants there, so it is folded again. */
    private RelNode pushDown(RelNode query, List<Rule> rules) {
        return Fixpoint.rewrite(ConstantFolding.apply(Fixpoint.rewrite(query, rules), environment), rules);
    }

    /** As many as are allowed, and as the largest table can keep busy. */
    private int workers(RelNode tree, int poolWorkers) {
        Settings settings = environment.settings();
        long allowed = Math.min(poolWorkers, settings.get(Setting.MAX_PARALLEL_WORKERS_PER_GATHER));
        long useful = statement.tables().stream()
                .mapToLong(table -> PlanSpace.usefulWorkers(table, statistics.apply(table), settings))
                .max()
                .orElse(0);
        return (int) Math.min(allowed, Math.max(useful, externalWorkers(tree, settings)));
    }

    private static long externalWorkers(RelNode node, Settings settings) {
        if (node instanceof ForeignScan scan) {
            ExternalTable table = scan.source().table();
            return PlanSpace.usefulWorkers(table, (double) table.rows(), settings);
        }
        return node.getInputs().stream()
                .mapToLong(input -> externalWorkers(input, settings))
                .max()
                .orElse(0);
    }
}
