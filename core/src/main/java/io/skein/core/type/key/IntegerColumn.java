package io.skein.core.type.key;

import io.skein.core.vector.BytesVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import io.skein.core.vector.Words;

/**
 * Integers, booleans, dates and times, in as few bytes as they need, whatever their declared width.
 *
 * <pre>
 * 01..08  a negative value of 8..1 bytes follows
 * 09..F6  the values -64..173 themselves
 * F7..FE  a positive value of 1..8 bytes follows
 * </pre>
 */
final class IntegerColumn extends KeyColumn {
    static final int MAX_BYTES = 1 + Long.BYTES;

    private static final int FIRST_SMALL = 0x09;
    private static final int LAST_SMALL = 0xF6;
    private static final int ZERO = FIRST_SMALL + 64;

    IntegerColumn(SortKey key) {
        super(key);
    }

    /** Writes one value and returns its end. */
    static int put(byte[] data, int at, long value, long flip) {
        if (Long.compareUnsigned(value + (ZERO - FIRST_SMALL), LAST_SMALL - FIRST_SMALL) <= 0) {
            data[at] = (byte) ((value + ZERO) ^ flip);
            return at + 1;
        }
        long sign = value >> 63;
        int bytes = (Long.SIZE + 7 - Long.numberOfLeadingZeros(value ^ sign)) >>> 3;
        data[at] = (byte) ((LAST_SMALL + bytes) ^ sign ^ flip);
        Words.putBigEndian(data, at + 1, (value ^ flip) << (Long.SIZE - Byte.SIZE * bytes));
        return at + 1 + bytes;
    }

    /** Makes the key of a look-up, which is one value, without the passes that a batch takes. */
    void encodeFirst(Vector values, BytesVector encoded) {
        int start = encoded.allocate(0, MAX_BYTES + Long.BYTES);
        if (values.isNull(0)) {
            encoded.data()[start] = nullByte;
            encoded.lengths()[0] = 1;
        } else {
            encoded.lengths()[0] = put(encoded.data(), start, ((LongVector) values).values()[0], flip) - start;
        }
    }

    @Override
    void measure(Vector values, int count, int[] sizes) {
        for (int row = 0; row < count; row++) {
            sizes[row] += MAX_BYTES;
        }
    }

    @Override
    void write(Vector values, int count, byte[] data, int[] cursors) {
        long[] longs = ((LongVector) values).values();
        boolean[] nulls = values.nulls();
        for (int row = 0; row < count; row++) {
            if (nulls[row]) {
                data[cursors[row]++] = nullByte;
            } else {
                cursors[row] = put(data, cursors[row], longs[row], flip);
            }
        }
    }

    @Override
    boolean isReversible() {
        return true;
    }

    @Override
    void read(byte[] data, int[] cursors, int count, Vector values) {
        long[] longs = ((LongVector) values).values();
        for (int row = 0; row < count; row++) {
            int at = cursors[row]++;
            long header = (data[at] ^ flip) & 0xFF;
            if (data[at] == nullByte) {
                values.setNull(row);
            } else if (header >= FIRST_SMALL && header <= LAST_SMALL) {
                longs[row] = header - ZERO;
            } else {
                long sign = (header - FIRST_SMALL) >> 63;
                int bytes = ((int) (header ^ sign) & 0xFF) - LAST_SMALL;
                long word = Words.getBigEndian(data, at + 1) ^ flip ^ sign;
                longs[row] = (word >>> (Long.SIZE - Byte.SIZE * bytes)) ^ sign;
                cursors[row] += bytes;
            }
        }
    }
}
