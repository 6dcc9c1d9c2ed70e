package io.skein.core.type.key;

import io.skein.core.error.SqlState;
import io.skein.core.type.KeyEncoding;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeKind;
import io.skein.core.type.builtin.OpaqueType;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;

/** Encodes one column of a key, for a batch at a time. It may write up to eight bytes beyond each encoding. */
abstract sealed class KeyColumn permits IntegerColumn, TextColumn, BuiltColumn {
    /** What values are XORed with: all ones if the column descends. */
    final long flip;

    final byte nullByte;

    KeyColumn(SortKey key) {
        this.flip = key.descending() ? -1 : 0;
        this.nullByte = (byte) (key.nullsFirst() ? 0x00 : 0xFF);
    }

    static KeyColumn of(SqlType type, SortKey key) {
        KeyEncoding own = type.keyEncoding();
        if (own != null) {
            return new BuiltColumn(key, own);
        }
        if (!type.isComparable() && !OpaqueType.occursIn(type)) {
            throw SqlState.UNDEFINED_FUNCTION.error("could not identify an ordering operator for type %s", type);
        }
        if (type.category() == TypeCategory.STRING || type.kind() == TypeKind.UNKNOWN) {
            return new TextColumn(key, type.kind() == TypeKind.CHAR);
        }
        if (!type.ordersAsLayout()) {
            throw new IllegalStateException(type + " has an order of its own but no key encoding");
        }
        return switch (type.layout()) {
            case LONG -> new IntegerColumn(key);
            case DOUBLE -> new BuiltColumn(key, ScalarEncodings::putDouble);
            case DECIMAL -> new BuiltColumn(key, NumericEncoding::put);
            case BYTES -> new BuiltColumn(key, ScalarEncodings::putBinary);
        };
    }

    /** As {@link #of}, for keys that are not stored, and that are compared only with keys of the same type. */
    static KeyColumn temporary(SqlType type, SortKey key) {
        return FixedPointEncoding.suits(type)
                ? new BuiltColumn(key, new FixedPointEncoding(type.scale()))
                : of(type, key);
    }

    /** Resets a vector to the keys that the first so many columns make of their values. */
    static void encode(KeyColumn[] columns, Vector[] keyValues, int keyCount, int rows, BytesVector encoded) {
        encoded.reset(rows);
        if (rows == 1 && keyCount == 1 && columns[0] instanceof IntegerColumn integers) {
            integers.encodeFirst(keyValues[0], encoded);
            return;
        }
        int[] starts = encoded.starts();
        // The one array holds each key's room, then its cursor, and in the end its length.
        int[] lengths = encoded.lengths();
        Arrays.fill(lengths, 0, rows, Long.BYTES);
        for (int key = 0; key < keyCount; key++) {
            columns[key].measure(keyValues[key], rows, lengths);
        }
        long total = 0;
        for (int row = 0; row < rows; row++) {
            starts[row] = (int) total;
            total += Integer.toUnsignedLong(lengths[row]);
            lengths[row] = starts[row];
        }
        encoded.allocate(total);
        for (int key = 0; key < keyCount; key++) {
            columns[key].write(keyValues[key], rows, encoded.data(), lengths);
        }
        for (int row = 0; row < rows; row++) {
            lengths[row] -= starts[row];
        }
    }

    /** Adds to each row's size at least what {@link #write} will take. */
    abstract void measure(Vector values, int count, int[] sizes);

    /** Writes each row's value at its cursor, and advances that. */
    abstract void write(Vector values, int count, byte[] data, int[] cursors);

    /** Whether {@link #read} gives back exactly the values that were written. */
    boolean isReversible() {
        return false;
    }

    /** Reads the value at each cursor, and advances that. It may overwrite the data, and the vector may borrow it. */
    void read(byte[] data, int[] cursors, int count, Vector values) {
        throw new IllegalStateException("the encoding is not reversible");
    }
}
