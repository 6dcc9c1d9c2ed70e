package io.skein.exec.operator.scan;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a scan of a partitioned table on the leaf in its slot. Stored values are found by their column's id, so one scan
 * operator serves all leaves that have the same columns.
 */
public final class PartitionScanOperator implements Operator {
    private final Plan.PartitionScan plan;
    private final Participant participant;
    private final TableDefinition parent;
    private final List<Consumer<Operator>> restrictions = new ArrayList<>();

    /** For the leaves that have the parent's own columns, and for the last one that had others. */
    private final @Nullable Reader[] readers = new Reader[2];

    private @Nullable OpenPartition partition;
    private @Nullable Operator scan;

    private record Reader(List<ColumnDefinition> columns, Operator scan) {}

    public PartitionScanOperator(Plan.PartitionScan plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
        this.parent = plan.read().table();
    }

    @Override
    public Batch next() {
        if (scan == null) {
            partition = (OpenPartition) participant.parameter(plan.slot());
            scan = scanFor(partition().leaf().table());
            for (int i = 0; i < restrictions.size(); i++) {
                restrictions.get(i).accept(scan);
            }
        }
        return scan.next();
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        restrictions.add(operator -> operator.restrict(column, filter));
    }

    @Override
    public void close() {
        if (scan != null) {
            scan.close();
        }
        scan = null;
        partition = null;
        restrictions.clear();
    }

    private OpenPartition partition() {
        return Objects.requireNonNull(partition);
    }

    private Operator scanFor(TableDefinition leaf) {
        boolean usual = leaf.columns().equals(parent.columns());
        Reader reader = readers[usual ? 0 : 1];
        if (reader == null
                || (!usual && !reader.columns.equals(leaf.arrangedLike(parent).columns()))) {
            reader = new Reader(leaf.arrangedLike(parent).columns(), newScan(plan.scanOf(leaf, false)));
            readers[usual ? 0 : 1] = reader;
        }
        return reader.scan;
    }

    private Operator newScan(Plan model) {
        if (!(model instanceof Plan.IndexScan indexed)) {
            return new SeqScanOperator(
                    (Plan.SeqScan) model, participant, () -> partition().morsels());
        }
        Supplier<IndexWalk> fresh = () -> new IndexWalk(indexed, participant);
        IndexWalk own = fresh.get();
        return new IndexScanOperator(indexed, participant, () -> {
            IndexDefinition index = partition()
                    .leaf()
                    .table()
                    .indexLike(indexed.index(), indexed.read().table());
            return partition().walk(own, fresh, Objects.requireNonNull(index).id());
        });
    }
}
