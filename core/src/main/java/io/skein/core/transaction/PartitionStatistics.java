package io.skein.core.transaction;

import io.skein.core.catalog.BoundMap;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.PartitionTree;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TableStatistics;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Estimates a partitioned table from a few of its leaves, so that planning costs the same however many it has. */
final class PartitionStatistics {
    private static final int SAMPLE = 12;

    private final PartitionTree tree;
    private final List<Sampled> sample = new ArrayList<>();

    private record Sampled(TableDefinition table, TableStatistics statistics) {}

    private PartitionStatistics(PartitionTree tree) {
        this.tree = tree;
    }

    /** @param committedRows of all leaves together */
    static TableStatistics of(
            PartitionTree tree, long committedRows, Function<TableDefinition, TableStatistics> leaves) {
        Set<PartitionTree> chosen = new LinkedHashSet<>();
        choose(tree, SAMPLE, chosen);
        PartitionStatistics estimate = new PartitionStatistics(tree);
        chosen.forEach(leaf -> estimate.sample.add(new Sampled(leaf.table(), leaves.apply(leaf.table()))));
        return estimate.sum(committedRows);
    }

    /** Evenly spread, with the first and the last, which have the extremes of a range key. */
    private static void choose(PartitionTree table, int wanted, Set<PartitionTree> chosen) {
        if (table.isLeaf()) {
            chosen.add(table);
            return;
        }
        BoundMap bounds = table.partitions().bounds();
        int count = Math.min(wanted, bounds.size());
        int each = Math.max(1, wanted / Math.max(count, 1));
        for (long i = 0; i < count; i++) {
            choose(
                    bounds.get((int) (i * (bounds.size() - 1) / Math.max(count - 1, 1)))
                            .partition(),
                    each,
                    chosen);
        }
        PartitionTree fallback = table.partitions().fallback();
        if (fallback != null) {
            choose(fallback, each, chosen);
        }
    }

    private TableStatistics sum(long committedRows) {
        long seen = sample.stream().mapToLong(leaf -> leaf.statistics.rows()).sum();
        long rows = sample.size() == tree.leafCount() ? seen : Math.max(seen, committedRows);
        BitSet keys = tree.keyPositions();
        List<TableStatistics.Column> columns = IntStream.range(
                        0, tree.table().columns().size())
                .mapToObj(position -> column(tree.table().columns().get(position), keys.get(position), seen, rows))
                .toList();
        return TableStatistics.of(rows, columns);
    }

    private TableStatistics.Column column(ColumnDefinition column, boolean isKey, long seen, long rows) {
        if (seen == 0) {
            return new TableStatistics.Column(Math.max(1, rows), 0, Long.BYTES, null, null);
        }
        double allDistinct = 0;
        double mostDistinct = 1;
        double nulls = 0;
        double bytes = 0;
        Object least = null;
        Object greatest = null;
        for (Sampled leaf : sample) {
            TableStatistics.Column own = leaf.statistics.columns().get(leaf.table.positionOf(column.name()));
            allDistinct += Math.min(own.distinctValues(), (double) leaf.statistics.rows());
            mostDistinct = Math.max(mostDistinct, own.distinctValues());
            nulls += own.nullFraction() * leaf.statistics.rows();
            bytes += own.averageBytes() * leaf.statistics.rows();
            least = extreme(least, own.least(), -1);
            greatest = extreme(greatest, own.greatest(), 1);
        }
        // Leaves are taken to share their values, unless their bounds keep them apart or no value repeats within one.
        double distinct = isKey || allDistinct >= 0.9 * seen ? allDistinct * rows / seen : mostDistinct;
        if (least instanceof Long low && greatest instanceof Long high) {
            distinct = Math.min(distinct, high.doubleValue() - low.doubleValue() + 1);
        }
        return new TableStatistics.Column(distinct, nulls / seen, bytes / seen, least, greatest);
    }

    @SuppressWarnings("unchecked") // Datums of one layout are of one comparable class.
    private static @Nullable Object extreme(@Nullable Object kept, @Nullable Object rival, int sign) {
        return kept == null || (rival != null && Integer.signum(((Comparable<Object>) rival).compareTo(kept)) == sign)
                ? rival
                : kept;
    }
}
