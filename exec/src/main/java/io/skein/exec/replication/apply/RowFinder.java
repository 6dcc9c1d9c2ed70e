package io.skein.exec.replication.apply;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.storage.table.IndexKeys;
import io.skein.core.storage.table.IndexSearch;
import io.skein.core.storage.table.RowIds;
import io.skein.core.storage.table.RowLocation;
import io.skein.core.storage.table.TableView;
import io.skein.core.type.SqlType;
import io.skein.core.type.ValueOrder;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a row of one table by the values of its replica identity, among which NULL matches NULL. It uses an index on some of
 * those columns if there is one. Otherwise it scans, from where it last found a row: a statement that changes many rows
 * mostly meets them in the order in which they are stored.
 */
final class RowFinder {
    private final TableDefinition table;
    private final @Nullable IndexKeys keys;
    private final @Nullable IndexSearch search;

    /** The positions of the columns that the index does not vouch for. */
    private final int[] compared;

    private final ValueOrder[] orders;
    private final Vector[] stored;
    private final RowLocation location;
    private long lastFound;

    RowFinder(TableDefinition table, List<Integer> identity) {
        this.table = table;
        this.keys = table.indexes().stream()
                .map(index -> new IndexKeys(table, index))
                .filter(index -> identity.containsAll(index.positions()))
                .max(Comparator.comparing((IndexKeys index) -> index.index().kind())
                        .thenComparingInt(index -> index.columns().size()))
                .orElse(null);
        this.search = keys == null ? null : new IndexSearch(keys, keys.columns().size());
        this.location = search == null ? new RowLocation() : search.location();
        List<Integer> indexed = keys == null ? List.of() : keys.positions();
        this.compared = identity.stream()
                .filter(position -> !indexed.contains(position))
                .mapToInt(Integer::intValue)
                .toArray();
        List<SqlType> types = IntStream.of(compared)
                .mapToObj(position -> table.columns().get(position).type())
                .toList();
        this.orders = types.stream().map(SqlType::order).toArray(ValueOrder[]::new);
        this.stored = Batch.of(types).columns();
    }

    boolean hasIndex() {
        return keys != null;
    }

    /** A row that is like the probe's only one, or {@link RowIds#NONE}. */
    long find(TableView view, Batch probe) {
        if (keys == null || search == null) {
            return scan(view, probe);
        }
        BytesVector key = keys.ofRows(probe);
        return firstMatch(search.first(view, key.data(), key.starts()[0], key.lengths()[0]), search, view, probe);
    }

    /** How many rows are like the probe's only one, where two stands for any more. */
    int countUpToTwo(TableView view, Batch probe) {
        long first = find(view, probe);
        if (first == RowIds.NONE) {
            return 0;
        }
        boolean hasSecond = search == null
                ? scan(view, probe, 0, first) != RowIds.NONE
                        || scan(view, probe, first + 1, Long.MAX_VALUE) != RowIds.NONE
                : firstMatch(search.next(view), search, view, probe) != RowIds.NONE;
        return hasSecond ? 2 : 1;
    }

    /** Copies a value of the row that was found last to the first row of a vector. */
    void read(int position, Vector to) {
        location.read(table.columns().get(position), to, 0);
    }

    /** Goes on from a row that the index has found, until the other columns match as well. */
    private long firstMatch(long found, IndexSearch entries, TableView view, Batch probe) {
        long id = found;
        while (id != RowIds.NONE && !matches(probe)) {
            id = entries.next(view);
        }
        return id;
    }

    private long scan(TableView view, Batch probe) {
        long found = scan(view, probe, lastFound, Long.MAX_VALUE);
        found = found == RowIds.NONE ? scan(view, probe, 0, lastFound) : found;
        lastFound = found == RowIds.NONE ? lastFound : found;
        return found;
    }

    private long scan(TableView view, Batch probe, long from, long to) {
        for (long id = view.rowFrom(from, location);
                id != RowIds.NONE && id < to;
                id = view.rowFrom(id + 1, location)) {
            if (matches(probe)) {
                return id;
            }
        }
        return RowIds.NONE;
    }

    private boolean matches(Batch probe) {
        for (int i = 0; i < compared.length; i++) {
            stored[i].reset(1);
            read(compared[i], stored[i]);
            if (!orders[i].same(stored[i], 0, probe.column(compared[i]), 0)) {
                return false;
            }
        }
        return true;
    }
}
