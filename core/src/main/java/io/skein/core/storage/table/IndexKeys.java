package io.skein.core.storage.table;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.Particulars;
import io.skein.core.storage.index.Entry;
import io.skein.core.type.SqlType;
import io.skein.core.type.key.KeyEncoder;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes the keys of one index, from new rows or from stored ones. It serves one thread at a time. */
public final class IndexKeys {
    private final TableDefinition table;
    private final IndexDefinition index;
    private final int[] positions;
    private final int[] exempting;
    private final List<ColumnDefinition> columns;
    private final KeyEncoder encoder;
    private final Vector[] values;
    private final KeyEncoder storedEncoder;
    private final Batch stored;

    public IndexKeys(TableDefinition table, IndexDefinition index) {
        this.table = table;
        this.index = index;
        this.positions = index.keys().stream()
                .mapToInt(key -> table.positionOf(key.column()))
                .toArray();
        this.exempting = Arrays.copyOf(positions, index.exemptingKeys());
        this.columns = IntStream.of(positions).mapToObj(table.columns()::get).toList();
        this.encoder = new KeyEncoder(types(), order());
        this.values = new Vector[positions.length];
        this.storedEncoder = new KeyEncoder(types(), order());
        this.stored = Batch.of(types());
    }

    public IndexDefinition index() {
        return index;
    }

    public List<ColumnDefinition> columns() {
        return columns;
    }

    /** Where the key's columns stand in the table. */
    public List<Integer> positions() {
        return IntStream.of(positions).boxed().toList();
    }

    public List<SqlType> types() {
        return columns.stream().map(ColumnDefinition::type).toList();
    }

    /** The index's order, for rows that start with the key's columns. */
    public List<SortKey> order() {
        List<SortKey> keys = index.keys();
        return IntStream.range(0, keys.size())
                .mapToObj(i ->
                        new SortKey(i, keys.get(i).descending(), keys.get(i).nullsFirst()))
                .toList();
    }

    /** The keys of rows that have the table's columns, valid until the next keys are asked for. */
    public BytesVector ofRows(Batch rows) {
        for (int key = 0; key < values.length; key++) {
            values[key] = rows.column(positions[key]);
        }
        return encoder.encode(values, values.length, rows.size());
    }

    /** What the keys begin with whose first columns have these values; valid as long as {@link #ofRows}. */
    public BytesVector ofValues(Vector[] leading, int columnCount, int rows) {
        return encoder.encode(leading, columnCount, rows);
    }

    /** Whether the key has any of the columns at these positions. */
    public boolean readsAny(BitSet columnPositions) {
        for (int position : positions) {
            if (columnPositions.get(position)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a row that has the table's columns has a NULL that makes its key equal to no other. */
    public boolean isExempt(Batch rows, int row) {
        return rows.hasNull(exempting, row);
    }

    /** The same for the values of a key. */
    public boolean isExempt(List<@Nullable Object> key) {
        return key.subList(0, exempting.length).contains(null);
    }

    /** The columns of the key as they were written. */
    public List<ColumnDefinition> declaredColumns() {
        return columns.subList(columns.size() - index.declaredKeys().size(), columns.size());
    }

    /** The values of a key as messages give them. */
    public String describe(List<@Nullable Object> key) {
        List<ColumnDefinition> declared = declaredColumns();
        return KeyText.of(declared, key.subList(key.size() - declared.size(), key.size()));
    }

    /** The values of a stored row's key, as one row that is valid until the next stored row is asked for. */
    public Batch valuesAt(RowLocation location) {
        stored.reset(1);
        for (int key = 0; key < positions.length; key++) {
            location.read(columns.get(key), stored.column(key), 0);
        }
        return stored.withSize(1);
    }

    /** The key of a stored row, in row 0. */
    public BytesVector keyAt(RowLocation location) {
        return storedEncoder.encode(valuesAt(location));
    }

    /** Whether a stored row has the key of an entry. */
    public boolean matches(RowLocation location, Entry entry) {
        BytesVector key = keyAt(location);
        return entry.hasKey(key.data(), key.starts()[0], key.lengths()[0]);
    }

    /** The particulars of an error for a key that is taken. */
    public Particulars violation(String detail) {
        return table.particulars(detail)
                .ofConstraint(index.name().name(), Lists.map(declaredColumns(), ColumnDefinition::shownName));
    }
}
