package io.skein.exec.operator.modify;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.plan.TableWrite;
import io.skein.core.plan.partition.Router;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.StatementContext;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Deals rows out to a {@link BulkLoad} for each leaf that gets any. All threads fill one part of a leaf, so that its row
 * groups are full however the rows are spread; the order of rows from different threads is not kept.
 */
final class PartitionLoad extends Load {
    /** What the leaves may hold on the heap between them, before the fullest seal their rows early. */
    private static final long MOST_STAGED_BYTES = Runtime.getRuntime().maxMemory() / 16;

    private final PartitionTree tree;
    private final Map<PartitionTree, Leaf> leaves = new ConcurrentHashMap<>();
    private final AtomicLong stagedBytes = new AtomicLong();

    private final class Leaf {
        final BulkLoad load;
        private BulkLoad.@Nullable Stage stage;

        /** The most that the stage has held, which is what its vectors keep room for. */
        private long bytes;

        Leaf(PartitionTree leaf) {
            TableDefinition table = leaf.table().arrangedLike(write.table());
            load = new BulkLoad(context, new TableWrite(table, context.checksOf(table), List.of(), Set.of()));
        }

        synchronized void add(Batch rows) {
            if (stage == null) {
                stage = load.part(0, Bindings.of(context.environment()));
            }
            stage.add(rows);
            long grown = Math.max(0, stage.stagedBytes() - bytes);
            bytes += grown;
            stagedBytes.addAndGet(grown);
        }

        synchronized void sealIfAbove(long share) {
            if (stage != null && bytes > share) {
                stage.sealEarly();
                stage = null;
                stagedBytes.addAndGet(-bytes);
                bytes = 0;
            }
        }

        synchronized long finishInto(WriteTargets targets) {
            if (stage != null) {
                stage.finish();
            }
            stage = null;
            return load.finishInto(targets);
        }
    }

    PartitionLoad(StatementContext context, TableWrite write) {
        super(context, write);
        this.tree = context.snapshot().catalog().treeOf(write.table());
    }

    @Override
    public Part part(long order, Bindings bindings) {
        Router router = new Router(tree);
        Batch slice = Batch.of(write.table().types());
        return new Part() {
            @Override
            public void add(Batch batch) {
                router.stage(batch);
                router.deal(
                        batch,
                        slice,
                        (leaf, rows) -> leaves.computeIfAbsent(leaf, Leaf::new).add(rows));
                if (stagedBytes.get() > MOST_STAGED_BYTES) {
                    long share = MOST_STAGED_BYTES / (2L * leaves.size());
                    leaves.values().forEach(leaf -> leaf.sealIfAbove(share));
                }
            }

            @Override
            public void finish() {
                // The leaves' rows wait for those of later parts.
            }
        };
    }

    @Override
    public void close() {
        leaves.values().forEach(leaf -> leaf.load.close());
    }

    /** By id, so that two loads which claim the same keys meet in the same order. */
    @Override
    long finishInto(WriteTargets targets) {
        long rows = 0;
        for (Leaf leaf : leaves.values().stream()
                .sorted(Comparator.comparingLong(each -> each.load.write.table().id()))
                .toList()) {
            context.job().caller().checkCancelled();
            rows += leaf.finishInto(targets);
        }
        return rows;
    }
}
