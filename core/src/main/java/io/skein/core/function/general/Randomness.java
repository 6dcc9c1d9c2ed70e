package io.skein.core.function.general;

import static io.skein.core.function.Volatility.VOLATILE;
import static io.skein.core.type.builtin.BuiltinTypes.BIGINT;
import static io.skein.core.type.builtin.BuiltinTypes.DOUBLE;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.NUMERIC;
import static io.skein.core.type.builtin.BuiltinTypes.SMALLINT;
import static io.skein.core.type.builtin.BuiltinTypes.TIMESTAMPTZ;
import static io.skein.core.type.builtin.BuiltinTypes.UUID;

import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.Calendar;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Words;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;

/** Random numbers and identifiers. */
public final class Randomness {
    private static final int UUID_BYTES = 16;
    private static final int VERSION_BYTE = 6;
    private static final int VARIANT_BYTE = 8;

    /** Version 7 has 12 bits for the fraction of its millisecond. */
    private static final int TICK_BITS = 12;

    private static final AtomicLong NEXT_TICK = new AtomicLong();

    /** All instances of the default generator share one lock, so each thread has one of another kind. */
    private static final ThreadLocal<SecureRandom> SECURE = ThreadLocal.withInitial(Randomness::newGenerator);

    private Randomness() {}

    public static void define(Family family) {
        family.function("random", DOUBLE)
                .volatility(VOLATILE)
                .doubles(row -> ThreadLocalRandom.current().nextDouble());
        for (SqlType type : List.of(INTEGER, BIGINT)) {
            family.function("random", type, type, type)
                    .volatility(VOLATILE)
                    .longs(row -> between(BigInteger.valueOf(row.getLong(0)), BigInteger.valueOf(row.getLong(1)))
                            .longValue());
        }
        family.function("random", NUMERIC, NUMERIC, NUMERIC)
                .volatility(VOLATILE)
                .numerics(row -> between(row.numeric(0), row.numeric(1)));
        family.function("random_normal", DOUBLE, DOUBLE, DOUBLE)
                .optional(2)
                .volatility(VOLATILE)
                .doubles(Randomness::normal);
        family.function("gen_random_uuid uuidv4 uuid_generate_v4", UUID)
                .volatility(VOLATILE)
                .kernel((arguments, count, result) -> uuids(4, count, (BytesVector) result));
        family.function("gen_random_bytes", BuiltinTypes.BYTEA, INTEGER)
                .volatility(VOLATILE)
                .rows(Randomness::bytes);
        family.function("uuid_generate_v1 uuid_generate_v1mc", UUID)
                .volatility(VOLATILE)
                .kernel((arguments, count, result) -> uuids(1, count, (BytesVector) result));
        family.function("uuidv7", UUID)
                .volatility(VOLATILE)
                .kernel((arguments, count, result) -> uuids(7, count, (BytesVector) result));
        family.function("uuid_extract_version", SMALLINT, UUID).total().rows(Randomness::extractVersion);
        family.function("uuid_extract_timestamp", TIMESTAMPTZ, UUID).total().rows(Randomness::extractTimestamp);
    }

    private static BigInteger between(BigInteger least, BigInteger most) {
        BigInteger span = most.subtract(least);
        if (span.signum() < 0) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("lower bound must be less than or equal to upper bound");
        }
        BigInteger offset;
        do {
            offset = new BigInteger(span.bitLength(), ThreadLocalRandom.current());
        } while (offset.compareTo(span) > 0);
        return least.add(offset);
    }

    private static Numeric between(Numeric least, Numeric most) {
        if (!least.isFinite() || !most.isFinite()) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("the bounds of a random number must be finite");
        }
        int scale = Math.max(least.value().scale(), most.value().scale());
        BigInteger digits = between(
                least.value().setScale(scale).unscaledValue(),
                most.value().setScale(scale).unscaledValue());
        return Numeric.of(new BigDecimal(digits, scale));
    }

    private static double normal(Row row) {
        double deviation = (row.has(1) ? row.getDouble(1) : 1)
                * ThreadLocalRandom.current().nextGaussian();
        return (row.has(0) ? row.getDouble(0) : 0) + deviation;
    }

    private static void uuids(int version, int count, BytesVector result) {
        byte[] bytes = new byte[count * UUID_BYTES];
        SECURE.get().nextBytes(bytes);
        long tick = version == 4 ? 0 : takeTicks(count);
        for (int row = 0, at = 0; row < count; row++, at += UUID_BYTES, tick++) {
            if (version == 7) {
                long time = (tick >> TICK_BITS << Short.SIZE) | (tick & ((1 << TICK_BITS) - 1));
                Words.putLong(bytes, at, Long.reverseBytes(time));
            } else if (version == 1) {
                // The time counts 100 ns from 1582, low bits first. The node is random, which its multicast bit says.
                long time = (tick >> TICK_BITS) * 10_000 + (tick & ((1 << TICK_BITS) - 1)) + 0x01B2_1DD2_1381_4000L;
                Words.putLong(
                        bytes, at, Long.reverseBytes((time << 32) | ((time >> 16) & 0xFFFF_0000L) | (time >> 48)));
                bytes[at + 10] |= 1;
            }
            bytes[at + VERSION_BYTE] = (byte) ((bytes[at + VERSION_BYTE] & 0x0F) | (version << 4));
            bytes[at + VARIANT_BYTE] = (byte) ((bytes[at + VARIANT_BYTE] & 0x3F) | 0x80);
            result.setBytes(row, bytes, at, UUID_BYTES);
        }
    }

    /** Returns the first of so many ticks in a row, none of which is before the clock or was given out before. */
    private static long takeTicks(int count) {
        long micros = Calendar.of(Instant.now()) - Calendar.of(Instant.EPOCH);
        long clock = ((micros / 1000) << TICK_BITS) + ((micros % 1000) << TICK_BITS) / 1000;
        return NEXT_TICK.updateAndGet(next -> Math.max(next, clock) + count) - count;
    }

    private static SecureRandom newGenerator() {
        try {
            return SecureRandom.getInstance("DRBG");
        } catch (NoSuchAlgorithmException otherProviders) {
            return new SecureRandom();
        }
    }

    /** Only the standard's own variant has versions; -1 for the others. */
    private static int version(Row row) {
        boolean standard = (row.data(0)[row.start(0) + VARIANT_BYTE] & 0xC0) == 0x80;
        return standard ? (row.data(0)[row.start(0) + VERSION_BYTE] >> 4) & 0x0F : -1;
    }

    private static void extractVersion(Row row) {
        if (version(row) < 0) {
            row.setNull();
        } else {
            row.setLong(version(row));
        }
    }

    private static void extractTimestamp(Row row) {
        long high = Long.reverseBytes(Words.getLong(row.data(0), row.start(0)));
        switch (version(row)) {
            case 1 -> {
                long tenthsOfMicros = new java.util.UUID(high, 0).timestamp();
                row.setLong(Calendar.timestamp(Calendar.date(1582, 10, 15), tenthsOfMicros / 10));
            }
            case 7 -> row.setLong(Calendar.of(Instant.ofEpochMilli(high >>> Short.SIZE)));
            default -> row.setNull();
        }
    }

    private static void bytes(Row row) {
        if (row.getLong(0) < 1 || row.getLong(0) > 1024) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("the length must be from 1 to 1024");
        }
        byte[] random = new byte[row.integer(0)];
        row.<SecureRandom>state(first -> new SecureRandom()).nextBytes(random);
        ((BytesVector) row.result()).setBytes(row.index(), random);
    }
}
