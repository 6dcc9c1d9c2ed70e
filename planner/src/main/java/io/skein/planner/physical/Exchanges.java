package io.skein.planner.physical;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.plan.Plan;
import io.skein.core.setting.Setting;
import io.skein.core.setting.Settings;
import io.skein.core.type.key.SortKey;
import io.skein.planner.calcite.algebra.SortKeyCollations;
import io.skein.planner.physical.cost.Cost;
import io.skein.planner.physical.cost.Work;
import java.util.List;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelDistributions;

/** Makes the nodes that change the distribution. */
public final class Exchanges {
    /** PostgreSQL's surcharge on a row of a Gather Merge, which must wait for its slowest input. */
    private static final double WAITING = 1.05;

    /** A Gather is only planned where it pays, and so few workers add little to its cost. */
    private static final int FEWEST_WORKERS = 3;

    /**
     * Each worker fills vectors and tables of its own, which costs a few times {@code parallel_setup_cost}. That stays a
     * small part of its time if it has this many times as much work, which by default is about 5 ms.
     */
    private static final int SETUPS_PER_WORKER = 50;

    private Exchanges() {}

    public static PhysicalRel gather(PhysicalRel shares) {
        return collect(shares, 1)
                .collation(RelCollations.EMPTY)
                .build(output -> new Plan.Gather(output, shares.plan(), workers(shares)));
    }

    /** Keeps the order of the shares, which must have one. */
    public static PhysicalRel gatherMerge(PhysicalRel shares) {
        int workers = workers(shares);
        List<SortKey> keys = SortKeyCollations.toKeys(shares.collation());
        return collect(shares, WAITING)
                .enabledBy(Setting.ENABLE_GATHERMERGE)
                .streams(Work.merge(shares.rows(), workers + 1))
                .build(output -> new Plan.GatherMerge(output, shares.plan(), workers, keys));
    }

    /** Gathers the rows, and keeps their order if they have one. */
    public static PhysicalRel gatherInOrder(PhysicalRel shares) {
        return shares.collation().getKeys().isEmpty() ? gather(shares) : gatherMerge(shares);
    }

    /** Collects new shares as an existing Gather or Gather Merge collects its own. */
    public static PhysicalRel gatherLike(PhysicalRel gather, PhysicalRel shares) {
        return gather.plan() instanceof Plan.GatherMerge ? gatherMerge(shares) : gather(shares);
    }

    /** The shares themselves, if rows with equal keys are together already. */
    public static PhysicalRel redistribute(PhysicalRel shares, List<Integer> keys) {
        List<Integer> hashed = shares.distribution().getKeys();
        if (!hashed.isEmpty() && keys.containsAll(hashed)) {
            return shares;
        }
        List<Integer> distinctKeys = keys.stream().distinct().toList();
        return NodeDraft.over(shares)
                .collation(RelCollations.EMPTY)
                .distribution(RelDistributions.hash(distinctKeys))
                .streams(shares.space().settings().get(Setting.PARALLEL_SETUP_COST))
                .streams(Work.copy(shares.rows(), 6 + 2 * shares.columns().width()))
                .build(output -> new Plan.Redistribute(output, shares.plan(), distinctKeys));
    }

    /** The rows of a whole plan as shares: those that it gathers, or else all of them in one. */
    public static PhysicalRel sharesOf(PhysicalRel whole) {
        if (whole.isGather()) {
            return whole.input();
        }
        return NodeDraft.over(whole)
                .distribution(RelDistributions.RANDOM_DISTRIBUTED)
                .build(output -> new Plan.SingleWorker(output, whole.plan()));
    }

    /** As many of the statement's workers as the work below one Gather can keep busy. */
    private static int workers(PhysicalRel shares) {
        PlanSpace space = shares.space();
        double workPerWorker = SETUPS_PER_WORKER * space.settings().get(Setting.PARALLEL_SETUP_COST);
        double busy = FEWEST_WORKERS + shares.cost().total() * space.participants() / workPerWorker;
        return busy < space.workers() && !setsItsWorkers(shares.plan()) ? (int) busy : space.workers();
    }

    private static boolean setsItsWorkers(Plan plan) {
        return plan instanceof Plan.SeqScan scan
                ? scan.read().table().parallelWorkers() != TableDefinition.ANY_WORKERS
                : plan.inputs().stream().anyMatch(Exchanges::setsItsWorkers);
    }

    private static NodeDraft collect(PhysicalRel shares, double surcharge) {
        Settings settings = shares.space().settings();
        double setup = settings.get(Setting.PARALLEL_SETUP_COST);
        double perRow = settings.get(Setting.PARALLEL_TUPLE_COST)
                * Math.max(1, shares.columns().width());
        return NodeDraft.over(shares)
                .distribution(RelDistributions.SINGLETON)
                .cost(cost -> cost.after(Cost.ZERO.streaming(setup)))
                .streams(shares.rows() * perRow * surcharge);
    }
}
