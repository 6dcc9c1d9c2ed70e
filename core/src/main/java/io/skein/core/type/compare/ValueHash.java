package io.skein.core.type.compare;

import io.skein.core.type.SqlType;
import io.skein.core.type.value.ArrayValue;
import io.skein.core.type.value.Interval;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.math.BigDecimal;
import java.util.concurrent.TimeUnit;

/** Reduces a value that is not NULL to a long that is the same for equal values. {@link RowHasher} mixes it well. */
@FunctionalInterface
interface ValueHash {
    ValueHash BYTES = (vector, row) -> bytes((BytesVector) vector, row, ((BytesVector) vector).lengths()[row]);

    long of(Vector vector, int row);

    static ValueHash forType(SqlType type) {
        return switch (type.kind()) {
            case BOOLEAN, SMALLINT, INTEGER, BIGINT, DATE, TIME, TIMESTAMP, TIMESTAMPTZ ->
                (vector, row) -> ((LongVector) vector).values()[row];
            // Adding zero turns -0 into 0.
            case REAL, DOUBLE -> (vector, row) -> Double.doubleToLongBits(((DoubleVector) vector).values()[row] + 0.0);
            case NUMERIC -> (vector, row) -> decimal((DecimalVector) vector, row);
            case TEXT, VARCHAR, BYTEA, UUID, JSON, UNKNOWN -> BYTES;
            case CHAR -> (vector, row) -> bytes((BytesVector) vector, row, ((BytesVector) vector).unpaddedLength(row));
            case INTERVAL -> (vector, row) -> interval(Interval.read((BytesVector) vector, row));
            case JSONB -> (vector, row) -> document((BytesVector) vector, row);
            case ARRAY -> array(type.elementType());
        };
    }

    /** What brings a scaled long to the largest scale. */
    static long factorOf(int scale) {
        return DecimalVector.powerOfTen(DecimalVector.MAX_SCALE - scale);
    }

    /** The value at the largest scale, modulo 2^64, which needs no division to be the same for 1.5 and 1.50. */
    private static long decimal(DecimalVector vector, int row) {
        int scale = vector.scale(row);
        if (scale != DecimalVector.WIDE) {
            return vector.unscaled()[row] * factorOf(scale);
        }
        BigDecimal value = vector.numeric(row).value().stripTrailingZeros();
        return value.setScale(Math.max(value.scale(), DecimalVector.MAX_SCALE))
                .unscaledValue()
                .longValue();
    }

    static long bytes(BytesVector vector, int row, int length) {
        int at = vector.starts()[row];
        int end = at + length;
        long hash = length;
        for (; at + Long.BYTES <= end; at += Long.BYTES) {
            // One product a word is enough here, since the result is mixed again. The shift keeps its upper bits in
            // play.
            hash = (hash ^ vector.word(at)) * RowHasher.MULTIPLIER;
            hash ^= hash >>> Integer.SIZE;
        }
        return hash ^ ((vector.word(at) & ((1L << ((end - at) * Byte.SIZE)) - 1)) << Byte.SIZE);
    }

    /** Its length in microseconds, modulo 2^64. */
    private static long interval(Interval interval) {
        return (30L * interval.months() + interval.days()) * TimeUnit.DAYS.toMicros(1) + interval.micros();
    }

    /** Equal documents have the same canonical text but for the scale of their numbers. */
    private static long document(BytesVector vector, int row) {
        byte[] data = vector.data();
        int start = vector.starts()[row];
        long hash = 0;
        for (int at = start; at < start + vector.lengths()[row]; at++) {
            hash = data[at] == '0' || data[at] == '.' ? hash : 31 * hash + data[at];
        }
        return hash;
    }

    private static ValueHash array(SqlType elementType) {
        ValueHash element = forType(elementType);
        Vector elements = Vector.of(elementType);
        return (vector, row) -> {
            int count = ArrayValue.unpack((BytesVector) vector, row, elements);
            long hash = count;
            for (int i = 0; i < count; i++) {
                hash = RowHasher.combine(hash, elements.isNull(i) ? RowHasher.NULL : element.of(elements, i));
            }
            return hash;
        };
    }
}
