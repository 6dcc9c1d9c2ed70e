package io.skein.core.type.key;

import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Makes the normalized keys of rows. It serves one thread at a time. */
public final class KeyEncoder {
    private final List<SqlType> rowTypes;
    private final List<SortKey> keys;
    private final KeyColumn[] columns;
    private final BytesVector encoded = new BytesVector();
    private final Vector[] values;

    /** An encoder for rows of these types, of which the keys name some. */
    public KeyEncoder(List<SqlType> rowTypes, List<SortKey> keys) {
        this(rowTypes, keys, KeyColumn::of);
    }

    private KeyEncoder(List<SqlType> rowTypes, List<SortKey> keys, BiFunction<SqlType, SortKey, KeyColumn> maker) {
        this.rowTypes = rowTypes;
        this.keys = keys;
        this.columns = new KeyColumn[keys.size()];
        this.values = new Vector[keys.size()];
        Arrays.setAll(columns, key -> maker.apply(rowTypes.get(keys.get(key).column()), keys.get(key)));
    }

    /** An encoder whose keys may be shorter than those of an index, and compare only with those of its like. */
    public static KeyEncoder temporary(List<SqlType> rowTypes, List<SortKey> keys) {
        return new KeyEncoder(rowTypes, keys, KeyColumn::temporary);
    }

    /** A key for each row, valid until the next call. */
    public BytesVector encode(Batch batch) {
        for (int key = 0; key < values.length; key++) {
            values[key] = batch.column(keys.get(key).column());
        }
        return encode(values, values.length, batch.size());
    }

    /** What the keys of those rows begin with whose first key columns hold these datums. */
    public byte[] encodePrefix(List<? extends @Nullable Object> datums) {
        Vector[] row = new Vector[datums.size()];
        for (int key = 0; key < row.length; key++) {
            row[key] = Vector.of(rowTypes.get(keys.get(key).column()));
            row[key].fill(datums.get(key), 1);
        }
        return KeyBytes.copy(encode(row, row.length, 1), 0);
    }

    /** The keys of vectors that are the first key columns, in order; valid until the next call. */
    public BytesVector encode(Vector[] keyValues, int keyCount, int rows) {
        KeyColumn.encode(columns, keyValues, keyCount, rows, encoded);
        return encoded;
    }

    /** How many of the first key columns {@link #decode} restores, so that they need not be kept beside the key. */
    public int reversibleKeys() {
        int count = 0;
        while (count < columns.length && columns[count].isReversible()) {
            count++;
        }
        return count;
    }

    /** Resets the reversible key columns of a batch to the values in these keys. It spoils and borrows the keys. */
    public void decode(BytesVector from, int rows, Batch batch) {
        int reversible = reversibleKeys();
        for (int key = 0; key < reversible; key++) {
            Vector column = batch.column(keys.get(key).column());
            column.reset(rows);
            columns[key].read(from.data(), from.starts(), rows, column);
        }
    }
}
