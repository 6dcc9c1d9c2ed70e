package io.skein.exec.operator.aggregate;

import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Dictionary;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Packs keys that are dictionary codes or integers of a small range into one small number, a field of bits for each
 * key. The ranges are learned from the batches. In each field, all ones stand for NULL.
 */
final class KeyCodes {
    static final int UNFIT = Integer.MAX_VALUE;

    private final long[] least;
    private final long[] greatest;
    private final long[] bases;
    private final int[] widths;
    private final @Nullable Dictionary[] dictionaries;
    private int[] codes = {};

    KeyCodes(int keyCount) {
        least = new long[keyCount];
        greatest = new long[keyCount];
        bases = new long[keyCount];
        widths = new int[keyCount];
        dictionaries = new Dictionary[keyCount];
        forget();
    }

    void forget() {
        Arrays.fill(least, Long.MAX_VALUE);
        Arrays.fill(greatest, Long.MIN_VALUE);
        Arrays.fill(dictionaries, null);
    }

    /** Lays the fields out anew, for this batch and the integers that came before. Returns the bits, or {@link #UNFIT}. */
    int fit(Batch keys) {
        return fit(keys, false);
    }

    /** As {@link #fit}, and all that the present fields hold still fits. A field that grows at least doubles. */
    int extend(Batch keys) {
        for (int key = 0; key < widths.length; key++) {
            least[key] = bases[key];
            greatest[key] = bases[key] + (1L << widths[key]) - 2;
            if (dictionaries[key] == null && greatest[key] < least[key]) {
                return UNFIT;
            }
        }
        return fit(keys, true);
    }

    private int fit(Batch keys, boolean growing) {
        int bits = 0;
        for (int key = 0; key < widths.length; key++) {
            long span;
            long[] integers = integersOf(keys.column(key));
            if (integers != null) {
                span = widen(key, integers, keys.column(key), keys.size());
            } else if (keys.column(key) instanceof BytesVector strings && strings.dictionary() != null) {
                dictionaries[key] = strings.dictionary();
                span = strings.dictionary().size() - 1L;
            } else {
                return UNFIT;
            }
            if (span < 0 || span >= Integer.MAX_VALUE) {
                return UNFIT;
            }
            widths[key] = Long.SIZE - Long.numberOfLeadingZeros(span + 1);
            long spare = (1L << widths[key]) - 2 - span;
            // A range that has outgrown its field is likely to go on in the same direction.
            bases[key] = least[key] - (!growing ? spare / 2 : least[key] == bases[key] ? 0 : spare);
            bits += widths[key];
        }
        return bits;
    }

    /** A code for each row, valid until the next call, or null if the keys do not fit the fields. */
    int @Nullable [] encode(Batch keys) {
        int size = keys.size();
        if (codes.length < size) {
            codes = new int[Batch.MAX_ROWS];
        }
        Arrays.fill(codes, 0, size, 0);
        for (int key = 0; key < widths.length; key++) {
            Vector column = keys.column(key);
            if (column instanceof BytesVector strings) {
                if (strings.dictionary() != dictionaries[key]) {
                    return null;
                }
                addEntries(strings.codes(), widths[key], size);
            } else if (!addIntegers(column, bases[key], widths[key], size)) {
                return null;
            }
            if (column.hasNulls()) {
                addNulls(column.nulls(), widths[key], size);
            }
        }
        return codes;
    }

    /** Returns the distance between the least and the greatest integer so far, which is negative if it overflows. */
    private long widen(int key, long[] integers, Vector column, int size) {
        for (int row = 0; row < size; row++) {
            if (!column.isNull(row)) {
                least[key] = Math.min(least[key], integers[row]);
                greatest[key] = Math.max(greatest[key], integers[row]);
            }
        }
        return least[key] > greatest[key] ? 0 : greatest[key] - least[key];
    }

    private void addEntries(int[] entries, int width, int size) {
        int[] out = codes;
        for (int row = 0; row < size; row++) {
            out[row] = out[row] << width | entries[row];
        }
    }

    /** Those of a column of integers, or of whole numerics, such as {@code extract} gives. */
    private static long @Nullable [] integersOf(Vector column) {
        if (column instanceof DecimalVector decimals) {
            return decimals.isUniform() && decimals.uniformScale() == 0 ? decimals.unscaled() : null;
        }
        return column instanceof LongVector integers ? integers.values() : null;
    }

    private boolean addIntegers(Vector integers, long base, int width, int size) {
        long[] values = integersOf(integers);
        if (values == null) {
            return false;
        }
        int[] out = codes;
        boolean[] nulls = integers.nulls();
        boolean hasNulls = integers.hasNulls();
        long seen = 0;
        for (int row = 0; row < size; row++) {
            long distance = hasNulls && nulls[row] ? 0 : values[row] - base;
            seen |= distance | (distance + 1);
            out[row] = out[row] << width | (int) distance;
        }
        return seen >>> width == 0;
    }

    private void addNulls(boolean[] nulls, int width, int size) {
        int ones = (1 << width) - 1;
        for (int row = 0; row < size; row++) {
            codes[row] |= nulls[row] ? ones : 0;
        }
    }
}
