package io.skein.exec.operator;

import io.skein.core.plan.PartitionSet;
import io.skein.core.plan.Plan;
import io.skein.exec.runtime.schedule.Progress;
import java.util.IdentityHashMap;
import java.util.List;

/** The gauges of a plan's scans. A scan that runs again and again has none, so progress does not go back. */
final class ScanGauges {
    private final IdentityHashMap<Plan, Progress.Gauge> byScan = new IdentityHashMap<>(2);
    private final List<Progress.Gauge> all;

    ScanGauges(Plan root) {
        collect(root);
        this.all = List.copyOf(byScan.values());
    }

    /** Begins a run. */
    void start(Progress progress) {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).follow(null);
        }
        progress.watch(all);
    }

    /** A scan that is not watched gets a gauge that nobody reads. */
    Progress.Gauge of(Plan scan) {
        Progress.Gauge gauge = byScan.get(scan);
        return gauge != null ? gauge : new Progress.Gauge(0);
    }

    private void collect(Plan plan) {
        if (plan instanceof Plan.PartitionAppend append && append.order() == PartitionSet.Order.MERGED) {
            // It reads all its leaves side by side, and has no one position.
            return;
        }
        if (plan instanceof Plan.SeqScan || plan instanceof Plan.ForeignScan || plan instanceof Plan.PartitionAppend) {
            byScan.put(plan, new Progress.Gauge(plan.output().cost()));
        } else if (plan instanceof Plan.Correlate loop) {
            collect(loop.left());
        } else if (plan instanceof Plan.RecursiveUnion loop) {
            collect(loop.seed());
        } else {
            plan.inputs().forEach(this::collect);
        }
    }
}
