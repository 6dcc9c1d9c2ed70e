package io.skein.core.type.key;

import io.skein.core.type.KeyEncoding;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Vector;

/** The encodings of floating-point numbers and of binary strings. */
final class ScalarEncodings {

    private ScalarEncodings() {}

    static void putDouble(KeyEncoding.Writer key, Vector values, int row) {
        // Adding zero turns -0 into 0, and doubleToLongBits knows one NaN, which lies above infinity.
        long bits = Double.doubleToLongBits(((DoubleVector) values).values()[row] + 0.0);
        key.putByte(KeyEncoding.NOT_NULL);
        key.putWord(bits ^ ((bits >> 63) | Long.MIN_VALUE));
    }

    static void putBinary(KeyEncoding.Writer key, Vector values, int row) {
        BytesVector bytes = (BytesVector) values;
        key.putByte(KeyEncoding.NOT_NULL);
        key.putEscaped(bytes.data(), bytes.starts()[row], bytes.lengths()[row]);
    }
}
