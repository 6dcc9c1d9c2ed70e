package io.skein.exec.operator.sort;

import io.skein.core.memory.Block;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.key.KeyBytes;
import io.skein.core.type.key.KeyEncoder;
import io.skein.core.type.key.SortKey;
import io.skein.exec.runtime.buffer.RowStore;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The rows of one sort, from all its participants, each stored as its normalized key and a payload. */
public final class KeyedRows {
    private final List<SqlType> types;
    private final List<SortKey> keys;
    private final List<Integer> payload;
    private final List<SqlType> storedTypes;
    private final RowStore store;
    private final int keyOffset;
    private final boolean keysAreWanted;

    /** Rows that can be read back whole. */
    public KeyedRows(List<SqlType> types, List<SortKey> keys) {
        this(types, keys, columnsBesideKey(types, keys), false);
    }

    /** Rows of which only the key and these columns are wanted. */
    public KeyedRows(List<SqlType> types, List<SortKey> keys, List<Integer> payload) {
        this(types, keys, payload, true);
    }

    private KeyedRows(List<SqlType> types, List<SortKey> keys, List<Integer> payload, boolean keysAreWanted) {
        this.keysAreWanted = keysAreWanted;
        this.types = types;
        this.keys = keys;
        this.payload = payload;
        this.storedTypes = new ArrayList<>(List.of(BuiltinTypes.BYTEA));
        payload.forEach(column -> storedTypes.add(types.get(column)));
        this.store = new RowStore(storedTypes);
        this.keyOffset = store.firstValueOffset();
    }

    private static List<Integer> columnsBesideKey(List<SqlType> types, List<SortKey> keys) {
        List<Integer> columns = new ArrayList<>();
        for (int column = 0; column < types.size(); column++) {
            columns.add(column);
        }
        for (SortKey key : keys.subList(0, new KeyEncoder(types, keys).reversibleKeys())) {
            columns.remove(Integer.valueOf(key.column()));
        }
        return columns;
    }

    KeyEncoder newEncoder() {
        return keysAreWanted ? new KeyEncoder(types, keys) : KeyEncoder.temporary(types, keys);
    }

    List<SqlType> types() {
        return types;
    }

    List<SortKey> keys() {
        return keys;
    }

    List<Integer> payload() {
        return payload;
    }

    List<SqlType> storedTypes() {
        return storedTypes;
    }

    RowStore store() {
        return store;
    }

    int keyLength(long row) {
        return store.firstValueLength(store.page(row), RowStore.offset(row));
    }

    /** The eight bytes of a key from this depth on, as {@link KeyBytes#prefix} gives them. The key must reach so far. */
    long word(long row, int depth) {
        Block page = store.page(row);
        long offset = RowStore.offset(row);
        return word(page, offset + keyOffset + depth, store.firstValueLength(page, offset) - depth);
    }

    /** Compares the keys of two rows, which agree up to the end of their words at this depth. */
    int compareBeyond(long left, long right, int tiedDepth) {
        Block leftPage = store.page(left);
        Block rightPage = store.page(right);
        int leftLength = store.firstValueLength(leftPage, RowStore.offset(left));
        int rightLength = store.firstValueLength(rightPage, RowStore.offset(right));
        long leftKey = RowStore.offset(left) + keyOffset;
        long rightKey = RowStore.offset(right) + keyOffset;
        // No key begins another, so keys that agree until one of them ends are equal.
        for (int depth = tiedDepth + Long.BYTES; depth < leftLength; depth += Long.BYTES) {
            long leftWord = word(leftPage, leftKey + depth, leftLength - depth);
            long rightWord = word(rightPage, rightKey + depth, rightLength - depth);
            if (leftWord != rightWord) {
                return Long.compare(leftWord, rightWord);
            }
        }
        return 0;
    }

    boolean isBefore(long row, KeyBoundary splitter) {
        Block page = store.page(row);
        long key = RowStore.offset(row) + keyOffset;
        int length = keyLength(row);
        long[] words = splitter.words;
        for (int i = 0; i < words.length && i * Long.BYTES < length; i++) {
            long word = word(page, key + (long) i * Long.BYTES, length - i * Long.BYTES);
            if (word != words[i]) {
                return word < words[i];
            }
        }
        return false;
    }

    /** A splitter that is not after this row. */
    KeyBoundary splitterAt(long row) {
        long[] words = new long[Math.min(KeyBoundary.MAX_WORDS, (keyLength(row) + Long.BYTES - 1) / Long.BYTES)];
        Arrays.setAll(words, i -> word(row, i * Long.BYTES));
        return new KeyBoundary(words);
    }

    private static long word(Block page, long at, int length) {
        long word = page.getLong(at);
        return KeyBytes.prefix(
                ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN ? word : Long.reverseBytes(word), length);
    }
}
