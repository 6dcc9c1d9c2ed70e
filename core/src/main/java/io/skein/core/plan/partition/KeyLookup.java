package io.skein.core.plan.partition;

import io.skein.core.catalog.BoundMap;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.PartitionTree;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.storage.table.KeyText;
import io.skein.core.type.key.KeyEncoder;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the partitions of rows in any table that is partitioned by certain columns. It serves one thread at a time. */
final class KeyLookup {
    private final int[] positions;
    private final List<ColumnDefinition> columns;
    private final KeyEncoder encoder;
    private final HashSearch hashed = new HashSearch();
    private Batch rows = Batch.END;
    private @Nullable BytesVector keys;

    // Neighbouring rows often share a partition.
    private @Nullable PartitionTree lastTable;
    private BoundMap.@Nullable Entry lastEntry;

    /** For rows with the columns of a table. */
    KeyLookup(TableDefinition table, List<String> key) {
        this.positions = key.stream().mapToInt(table::positionOf).toArray();
        this.columns = IntStream.of(positions).mapToObj(table.columns()::get).toList();
        this.encoder = new KeyEncoder(
                table.types(),
                IntStream.of(positions).mapToObj(SortKey::ascending).toList());
    }

    /** Names the rows that the next searches are for. */
    void stage(Batch batch) {
        rows = batch;
        keys = null;
    }

    /** The partition, one level down, that holds a row. */
    @Nullable
    PartitionTree find(PartitionTree table, int row) {
        if (keys == null) {
            keys = encoder.encode(rows);
        }
        int start = keys.starts()[row];
        int end = start + keys.lengths()[row];
        BoundMap.Entry entry = switch (table.strategy()) {
            case HASH -> hashed.find(table.partitions(), keys.data(), start, end);
            case LIST -> search(table, keys.data(), start, end);
            case RANGE -> rows.hasNull(positions, row) ? null : search(table, keys.data(), start, end);
        };
        return entry == null ? table.partitions().fallback() : entry.partition();
    }

    /** A row's key, for a message. */
    String describe(int row) {
        List<@Nullable Object> values = new ArrayList<>();
        for (int position : positions) {
            values.add(rows.column(position).get(row));
        }
        return KeyText.of(columns, values);
    }

    private BoundMap.@Nullable Entry search(PartitionTree table, byte[] key, int start, int end) {
        if (rows.size() == 1 || table != lastTable || lastEntry == null || !lastEntry.contains(key, start, end)) {
            lastTable = table;
            lastEntry = table.partitions().bounds().containing(key, start, end);
        }
        return lastEntry;
    }
}
