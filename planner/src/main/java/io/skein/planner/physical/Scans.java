package io.skein.planner.physical;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.plan.ExternalRead;
import io.skein.core.plan.KeyRange;
import io.skein.core.plan.Output;
import io.skein.core.plan.Plan;
import io.skein.core.plan.TableRead;
import io.skein.core.setting.Setting;
import io.skein.planner.physical.cost.Work;
import java.util.BitSet;
import java.util.List;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelDistributions;

/** Makes the nodes that read tables. */
public final class Scans {
    private Scans() {}

    /** @param rows that pass the filter */
    public static PhysicalRel sequential(PlanSpace space, TableRead read, OutputColumns columns, double rows) {
        double stored = space.statistics().apply(read.table()).rows();
        return NodeDraft.leaf(space, columns, rows)
                .enabledBy(Setting.ENABLE_SEQSCAN)
                .blocks(Work.OPEN_SCAN)
                .streams(Work.copy(stored, 1) + Work.copy(rows, columns.width()))
                .evaluates(List.of(read.filter()), stored)
                .build(output -> new Plan.SeqScan(output, read));
    }

    /** @param rows that are in the path's ranges and pass the filter */
    public static PhysicalRel indexed(
            PlanSpace space, TableRead read, OutputColumns columns, double rows, IndexPath path) {
        BitSet touched = read.filter().columns();
        read.columns().stream().filter(column -> column != TableRead.ROW_ID).forEach(touched::set);
        double bytes = space.statistics().apply(read.table()).bytes();
        return NodeDraft.leaf(space, columns, rows)
                .collation(path.collation())
                .blocks(Work.INDEX_DESCENT)
                .streams(Work.INDEX_DESCENT * (path.ranges().size() - 1))
                .streams(Work.fetch(path.entries(), touched.cardinality(), bytes))
                .evaluates(List.of(read.filter()), path.entries())
                .build(output -> new Plan.IndexScan(output, read, path.index(), path.ranges(), path.backward()));
    }

    /** @param rows that pass the filter */
    public static PhysicalRel external(PlanSpace space, ExternalRead read, OutputColumns columns, double rows) {
        return NodeDraft.leaf(space, columns, rows)
                .blocks(Work.OPEN_SCAN)
                .streams(Work.convert(read.rowsRead(), Work.width(columns.types())))
                .evaluates(List.of(read.filter()), read.rowsRead())
                .build(output -> new Plan.ForeignScan(output, read));
    }

    /** The scan with its rows shared out among the participants. */
    public static PhysicalRel parallel(PhysicalRel scan) {
        return NodeDraft.leaf(scan.space(), scan.columns(), scan.rows())
                .collation(scan.collation())
                .blocks(scan.cost().startup())
                .distribution(RelDistributions.RANDOM_DISTRIBUTED)
                .streams(scan.cost().total() - scan.cost().startup())
                .build(output -> withOutput(scan.plan(), output));
    }

    private static Plan withOutput(Plan scan, Output output) {
        if (scan instanceof Plan.IndexScan index) {
            return new Plan.IndexScan(output, index.read(), index.index(), index.ranges(), index.backward());
        }
        return scan instanceof Plan.ForeignScan external
                ? new Plan.ForeignScan(output, external.read())
                : new Plan.SeqScan(output, ((Plan.SeqScan) scan).read());
    }

    /**
     * A way through an index.
     *
     * @param entries estimated, in the ranges
     * @param collation in which it yields the scan's columns
     */
    public record IndexPath(
            IndexDefinition index, List<KeyRange> ranges, boolean backward, double entries, RelCollation collation) {}
}
