package io.skein.core.storage.chunk;

import io.skein.core.memory.Block;

/** A HyperLogLog sketch, which estimates the number of distinct values within about 3%. */
public final class DistinctSketch {
    private static final int INDEX_BITS = 10;
    static final int BYTES = 1 << INDEX_BITS;

    private final byte[] registers = new byte[BYTES];

    /** Spreads the bits of a value. Sketches are stored, so it must never change. */
    static long hash(long value) {
        long mixed = (value ^ value >>> 32) * 0x9E37_79B9_7F4A_7C15L;
        mixed = (mixed ^ mixed >>> 29) * 0xBF58_476D_1CE4_E5B9L;
        return mixed ^ mixed >>> 32;
    }

    void add(long hash) {
        int register = (int) hash & (BYTES - 1);
        long ranked = hash | BYTES;
        // Few values raise a register, and counting zeros is slow until the JIT's last tier. So a mask tests them
        // first.
        if ((ranked & ~(-1L >>> registers[register])) == 0) {
            registers[register] = (byte) (Long.numberOfLeadingZeros(ranked) + 1);
        }
    }

    /** Adds the values of a chunk. */
    public void add(Chunk chunk) {
        for (int register = 0; register < BYTES; register++) {
            registers[register] =
                    (byte) Math.max(registers[register], chunk.image().getByte(Chunk.SKETCH + register));
        }
    }

    public double estimate() {
        double sum = 0;
        int empty = 0;
        for (byte rank : registers) {
            // This is 2 to the power of minus the rank, without a division.
            sum += Double.longBitsToDouble((long) (Double.MAX_EXPONENT - rank) << 52);
            empty += rank == 0 ? 1 : 0;
        }
        double raw = 0.7213 / (1 + 1.079 / BYTES) * BYTES * BYTES / sum;
        return raw <= 2.5 * BYTES && empty > 0 ? BYTES * Math.log((double) BYTES / empty) : raw;
    }

    void writeTo(Block image) {
        image.write(Chunk.SKETCH, registers, 0, BYTES);
    }
}
