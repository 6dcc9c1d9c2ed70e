package io.skein.exec.operator.modify;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.plan.partition.Router;
import io.skein.core.storage.table.TableView;
import io.skein.core.transaction.TableWriter;
import io.skein.core.vector.Batch;

/** Updates rows of a partitioned table whose key may change: a row that leaves its leaf is deleted there and inserted anew. */
final class RowMovement {
    private final WriteTargets targets;
    private final Router router;
    private final Batch before;
    private final Batch after;
    private final int[] oneRow = new int[1];

    RowMovement(WriteTargets targets, PartitionTree tree) {
        this.targets = targets;
        this.router = new Router(tree);
        this.before = Batch.of(tree.table().types());
        this.after = Batch.of(tree.table().types());
    }

    /** Names the new versions of some rows of a leaf, and returns whether any belongs elsewhere. */
    boolean stage(Target source, Batch versions) {
        router.stage(versions);
        for (int row = 0; row < versions.size(); row++) {
            PartitionTree leaf = router.find(row);
            if (leaf == null || leaf.table().id() != source.table().id()) {
                return true;
            }
        }
        return false;
    }

    /** As {@link Target#update}, for a row that has been neither checked nor staged for its writer. */
    TableWriter.Outcome update(Target source, long id, TableView seen, Batch old, Batch versions, int row) {
        oneRow[0] = row;
        before.gather(old, oneRow, 1);
        after.gather(versions, oneRow, 1);
        PartitionTree leaf = router.leafOf(row);
        if (leaf.table().id() == source.table().id()) {
            source.checks().enforce(after);
            source.writer().stage(after, null);
            return source.update(id, seen, before, after, 0);
        }
        TableWriter.Outcome outcome = source.moveOut(id, seen, before, after);
        if (outcome == TableWriter.Outcome.DONE) {
            targets.of(leaf).insertAll(after);
        }
        return outcome;
    }
}
