package io.skein.exec.client.jdbc.result;

import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Dictionary;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Makes the {@code String}s of one text column, and makes a repeated value only once. */
final class ColumnStrings {
    /** Starting on a dictionary costs a slot for each entry, which a batch of far fewer rows does not repay. */
    private static final int ENTRIES_PER_ROW = 4;

    private @Nullable Dictionary dictionary;
    private @Nullable String[] entries = {};
    private boolean coded;
    private int lastStart;
    private int lastLength;
    private String last = "";

    void startBatch(BytesVector values, int rows) {
        Dictionary next = values.dictionary();
        if (next != null && next != dictionary && next.size() <= (long) ENTRIES_PER_ROW * rows) {
            dictionary = next;
            entries = new String[next.size()];
        }
        coded = next != null && next == dictionary;
        lastLength = 0;
        last = "";
    }

    String get(BytesVector values, int row) {
        if (!coded) {
            return unlessRepeated(values, row);
        }
        int code = values.codes()[row];
        String entry = entries[code];
        if (entry == null) {
            entry = values.string(row);
            entries[code] = entry;
        }
        return entry;
    }

    /** Sorted and joined rows come in runs of equal values, and comparing is cheaper than allocating. */
    private String unlessRepeated(BytesVector values, int row) {
        byte[] data = values.data();
        int start = values.starts()[row];
        int length = values.lengths()[row];
        if (length == 0) {
            // An empty string's start may lie anywhere, even past the data.
            return "";
        }
        if (length != lastLength
                || data[start] != data[lastStart]
                || !Arrays.equals(data, start, start + length, data, lastStart, lastStart + length)) {
            last = values.string(row);
            lastStart = start;
            lastLength = length;
        }
        return last;
    }
}
