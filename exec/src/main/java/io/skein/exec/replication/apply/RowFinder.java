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
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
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

    /** The positions of the columns that a unique index does not vouch for. */
    private final int[] compared;

    /** Rows without a key may be equal and yet differ, as 1.0 and 1.00 do, so one with the very same values goes first. */
    private final ValueOrder[] identical;

    private final ValueOrder[] equal;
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
        List<Integer> vouched = keys != null && keys.index().isUnique() ? keys.positions() : List.of();
        this.compared = identity.stream()
                .filter(position -> !vouched.contains(position))
                .mapToInt(Integer::intValue)
                .toArray();
        List<SqlType> types = IntStream.of(compared)
                .mapToObj(position -> table.columns().get(position).type())
                .toList();
        this.identical = types.stream().map(RowFinder::identicalOrder).toArray(ValueOrder[]::new);
        this.equal = types.stream().map(SqlType::order).toArray(ValueOrder[]::new);
        this.stored = Batch.of(types).columns();
    }

    boolean hasUniqueIndex() {
        return keys != null && keys.index().isUnique();
    }

    /** A row that is like the probe's only one, or {@link RowIds#NONE}. */
    long find(TableView view, Batch probe) {
        long id = find(view, probe, identical, RowIds.NONE);
        return id != RowIds.NONE || Arrays.equals(identical, equal) ? id : find(view, probe, equal, RowIds.NONE);
    }

    /** How many rows are like the probe's only one, where two stands for any more. */
    int countUpToTwo(TableView view, Batch probe) {
        long first = find(view, probe, equal, RowIds.NONE);
        if (first == RowIds.NONE) {
            return 0;
        }
        return find(view, probe, equal, first) == RowIds.NONE ? 1 : 2;
    }

    /** Copies a value of the row that was found last to the first row of a vector. */
    void read(int position, Vector to) {
        location.read(table.columns().get(position), to, 0);
    }

    private static ValueOrder identicalOrder(SqlType type) {
        ValueOrder plain = ValueOrder.ofLayout(type.layout());
        return switch (type.layout()) {
            case LONG, BYTES -> plain;
            case DOUBLE ->
                (a, aRow, b, bRow) ->
                        Double.compare(((DoubleVector) a).values()[aRow], ((DoubleVector) b).values()[bRow]);
            case DECIMAL ->
                (a, aRow, b, bRow) -> {
                    int order = plain.compare(a, aRow, b, bRow);
                    return order != 0 ? order : ((DecimalVector) a).scale(aRow) - ((DecimalVector) b).scale(bRow);
                };
        };
    }

    private long find(TableView view, Batch probe, ValueOrder[] orders, long except) {
        if (keys == null || search == null) {
            long found = scan(view, probe, orders, except, lastFound, Long.MAX_VALUE);
            found = found == RowIds.NONE ? scan(view, probe, orders, except, 0, lastFound) : found;
            lastFound = found == RowIds.NONE ? lastFound : found;
            return found;
        }
        BytesVector key = keys.ofRows(probe);
        long id = search.first(view, key.data(), key.starts()[0], key.lengths()[0]);
        while (id != RowIds.NONE && (id == except || !matches(probe, orders))) {
            id = search.next(view);
        }
        return id;
    }

    private long scan(TableView view, Batch probe, ValueOrder[] orders, long except, long from, long to) {
        for (long id = view.rowFrom(from, location);
                id != RowIds.NONE && id < to;
                id = view.rowFrom(id + 1, location)) {
            if (id != except && matches(probe, orders)) {
                return id;
            }
        }
        return RowIds.NONE;
    }

    private boolean matches(Batch probe, ValueOrder[] orders) {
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
