package io.skein.exec.operator.join;

import io.skein.core.vector.Batch;
import io.skein.exec.operator.RowPicker;
import io.skein.exec.runtime.buffer.PartitionFiles;
import org.jspecify.annotations.Nullable;

/** Takes one participant's right rows into its share of the table or, once anyone is refused memory, into files. */
final class RightCollector {
    private final JoinSetup setup;
    private final SharedJoin shared;
    private final TableShare share;
    private final int depth;
    private final RowPicker picker;
    private @Nullable PartitionFiles files;
    private long rows;
    private boolean hasNullKey;

    RightCollector(JoinSetup setup, SharedJoin shared, int party, int depth) {
        this.setup = setup;
        this.shared = shared;
        this.share = shared.table().share(party);
        this.depth = depth;
        this.picker = new RowPicker(setup.rightKeys().types());
    }

    void add(Batch batch) {
        int matchable = setup.rightKeys().selectMatchable(batch, picker.rowsOf(batch));
        rows += batch.size();
        hasNullKey |= matchable < batch.size();
        Batch kept = setup.kind().keepsUnmatchedRight() ? batch : picker.pick(batch, matchable);
        if (kept.hasRows() && (shared.isSpilled() || !share.tryAdd(kept, setup.rightKeys()))) {
            spill().add(kept);
        }
    }

    void finish() {
        shared.addToSummary(new RightSummary(rows, hasNullKey));
    }

    /** Moves the share to files, unless it is there already. */
    PartitionFiles spill() {
        if (files == null) {
            PartitionFiles created = setup.newPartitions(setup.rightKeys(), depth);
            files = created;
            shared.rightFiles().add(created);
            share.forEachOriginal(batch -> {
                setup.participant().strand().checkCancelled();
                created.add(batch);
            });
            share.clear();
        }
        return files;
    }
}
