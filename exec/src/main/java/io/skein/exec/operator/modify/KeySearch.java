package io.skein.exec.operator.modify;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.storage.table.IndexKeys;
import io.skein.core.storage.table.IndexSearch;
import io.skein.core.storage.table.TableView;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds rows by the values of a foreign key's columns, through an index that starts with them in any order. */
final class KeySearch {
    private final IndexKeys keys;
    private final IndexSearch search;
    private final int[] sources;
    private final Vector[] values;
    private BytesVector encoded = new BytesVector();

    private KeySearch(TableDefinition table, IndexDefinition index, List<Integer> columnIds) {
        this.keys = new IndexKeys(table, index);
        this.search = new IndexSearch(keys, columnIds.size());
        this.sources =
                leading(index, columnIds.size()).mapToInt(columnIds::indexOf).toArray();
        this.values = new Vector[sources.length];
    }

    /** Null if the table has no such index. */
    static @Nullable KeySearch on(TableDefinition table, List<Integer> columnIds) {
        return table.indexes().stream()
                .filter(index -> leading(index, columnIds.size()).toList().containsAll(columnIds))
                .findFirst()
                .map(index -> new KeySearch(table, index, columnIds))
                .orElse(null);
    }

    /** Names the rows, which start with the key's columns, that the next searches are for. */
    void stage(Batch rows) {
        Arrays.setAll(values, key -> rows.column(sources[key]));
        encoded = keys.ofValues(values, values.length, rows.size());
    }

    /** The first row that has a staged key, or {@link RowIds#NONE}. */
    long first(TableView view, int row) {
        return search.first(view, encoded.data(), encoded.starts()[row], encoded.lengths()[row]);
    }

    long next(TableView view) {
        return search.next(view);
    }

    private static Stream<Integer> leading(IndexDefinition index, int count) {
        return index.keys().stream().limit(count).map(SortKey::column);
    }
}
