package io.skein.core.plan.partition;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.error.SqlState;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Selection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the leaf that holds each row of a partitioned table. It reads only key columns, and serves one thread at a time. */
public final class Router {
    private final PartitionTree tree;
    private final KeyLookup root;
    private final Map<List<String>, KeyLookup> below = new HashMap<>();
    private final Selection following = new Selection();
    private final Selection selected = new Selection();

    /** Takes the rows of one leaf. */
    @FunctionalInterface
    public interface Destination {
        /** The batch lasts until this returns. */
        void accept(PartitionTree leaf, Batch rows);
    }

    /** The first and the last row of a leaf; each row names the next. */
    private static final class Chain {
        int first;
        int last;
        int count;
    }

    public Router(PartitionTree tree) {
        this.tree = tree;
        this.root = new KeyLookup(tree.table(), tree.key());
        tree.partitions()
                .summary()
                .keysBelow()
                .keySet()
                .forEach(key -> below.put(key, new KeyLookup(tree.table(), key)));
    }

    /** Names the rows, with the table's columns, that the next searches are for. */
    public void stage(Batch rows) {
        root.stage(rows);
        if (!below.isEmpty()) {
            below.values().forEach(lookup -> lookup.stage(rows));
        }
    }

    /** The leaf of a staged row, if it has one. */
    public @Nullable PartitionTree find(int row) {
        PartitionTree reached = descend(row);
        return reached.isLeaf() ? reached : null;
    }

    /** The leaf of a staged row. Fails if it has none. */
    public PartitionTree leafOf(int row) {
        PartitionTree reached = descend(row);
        if (!reached.isLeaf()) {
            throw SqlState.CHECK_VIOLATION.error(
                    "no partition of relation \"%s\" found for row: partition key of the failing row contains %s",
                    reached.table().name().name(), lookupFor(reached).describe(row));
        }
        return reached;
    }

    /**
     * Hands each leaf its rows, in their order, once all of the staged ones are known to have a leaf.
     *
     * @param rows correspond to the staged ones
     * @param slice has their types, and is overwritten
     */
    public void deal(Batch rows, Batch slice, Destination destination) {
        int[] next = following.withRoom(rows.size());
        Map<PartitionTree, Chain> chains = new LinkedHashMap<>();
        for (int row = 0; row < rows.size(); row++) {
            Chain chain = chains.computeIfAbsent(leafOf(row), leaf -> new Chain());
            if (chain.count++ == 0) {
                chain.first = row;
            } else {
                next[chain.last] = row;
            }
            chain.last = row;
        }
        chains.forEach((leaf, chain) -> destination.accept(
                leaf, chain.count == rows.size() ? rows : slice.gather(rows, listed(chain, next), chain.count)));
    }

    private int[] listed(Chain chain, int[] next) {
        int[] rows = selected.withRoom(chain.count);
        rows[0] = chain.first;
        for (int i = 1; i < chain.count; i++) {
            rows[i] = next[rows[i - 1]];
        }
        return rows;
    }

    /** The row's leaf, or else the table that has no partition for it. */
    private PartitionTree descend(int row) {
        PartitionTree table = tree;
        while (!table.isLeaf()) {
            PartitionTree partition = lookupFor(table).find(table, row);
            if (partition == null) {
                break;
            }
            table = partition;
        }
        return table;
    }

    private KeyLookup lookupFor(PartitionTree table) {
        return table == tree ? root : Objects.requireNonNull(below.get(table.key()));
    }
}
