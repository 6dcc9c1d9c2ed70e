package io.skein.core.type.key;

import io.skein.core.type.value.Interval;
import io.skein.core.type.value.JsonValue;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Vector;

/** The encodings of floating-point numbers, binary strings, UUIDs, jsonb and intervals. */
final class ScalarEncodings {
    private static final int NOT_NULL = 0x01;

    private ScalarEncodings() {}

    static void putDouble(KeyBuilder key, Vector values, int row) {
        // Adding zero turns -0 into 0, and doubleToLongBits knows one NaN, which lies above infinity.
        long bits = Double.doubleToLongBits(((DoubleVector) values).values()[row] + 0.0);
        key.putByte(NOT_NULL);
        key.putWord(bits ^ ((bits >> 63) | Long.MIN_VALUE));
    }

    static void putBinary(KeyBuilder key, Vector values, int row) {
        BytesVector bytes = (BytesVector) values;
        key.putByte(NOT_NULL);
        key.putEscaped(bytes.data(), bytes.starts()[row], bytes.lengths()[row]);
    }

    static void putUuid(KeyBuilder key, Vector values, int row) {
        BytesVector bytes = (BytesVector) values;
        key.putByte(NOT_NULL);
        key.putRaw(bytes.data(), bytes.starts()[row], bytes.lengths()[row]);
    }

    static void putJson(KeyBuilder key, Vector values, int row) {
        BytesVector bytes = (BytesVector) values;
        byte[] order = JsonValue.sortKey(bytes.data(), bytes.starts()[row], bytes.lengths()[row]);
        key.putByte(NOT_NULL);
        key.putRaw(order, 0, order.length);
    }

    /** By length, in whole days and the rest, since that can exceed a long of microseconds. */
    static void putInterval(KeyBuilder key, Vector values, int row) {
        BytesVector bytes = (BytesVector) values;
        int start = bytes.starts()[row];
        key.putInteger(Interval.wholeDays(bytes.data(), start));
        key.putInteger(Interval.microsOfDay(bytes.data(), start));
    }
}
