package io.skein.core.memory;

import java.nio.ByteOrder;
import java.util.Objects;

/**
 * The loops that list which of some packed integers pass a test. {@link PackedIntegers} has checked their range.
 *
 * <p>A whole range is tested 64 rows at a time into a word of flags, so that rows which fail cost no store. Lists are
 * shortened by adding a 0 or a 1 that comes from a sign bit, since the JIT turns a conditional into a branch whenever it
 * has seen a skewed profile. Each width has its own small method, so that each is compiled with its own profile.
 */
final class PackedSelection {
    private static final long BYTE_ONES = 0x0101_0101_0101_0101L;
    private static final long CHAR_ONES = 0x0001_0001_0001_0001L;

    private PackedSelection() {}

    /** Whether the loops over blocks of 64 rows apply. They take the first lane of a word to be its lowest. */
    static boolean servesBlocks(int count) {
        return count % Long.SIZE == 0 && ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN;
    }

    /** Lists, of some whole blocks of 64 rows, those from {@code low} to {@code high}. No value has its top bit set. */
    static int selectBetween1(long address, int count, long low, long high, int[] rows) {
        long tops = BYTE_ONES << 7;
        long fromLow = tops - low * BYTE_ONES;
        long toHigh = tops + high * BYTE_ONES;
        int kept = 0;
        for (int first = 0; first < count; first += Long.SIZE) {
            long flags = 0;
            for (int row = 0; row < Long.SIZE; row += 8) {
                long values = NativeMemory.getLong(address + first + row);
                // Each lane keeps its top bit only if both differences do. The product lines those bits up.
                flags |= ((((values + fromLow) & (toHigh - values) & tops) * 0x0002_0408_1020_4081L) >>> 56) << row;
            }
            kept = list(flags, first, rows, kept);
        }
        return kept;
    }

    static int selectBetween2(long address, int count, long low, long high, int[] rows) {
        long tops = CHAR_ONES << 15;
        long fromLow = tops - low * CHAR_ONES;
        long toHigh = tops + high * CHAR_ONES;
        int kept = 0;
        for (int first = 0; first < count; first += Long.SIZE) {
            long flags = 0;
            for (int row = 0; row < Long.SIZE; row += 8) {
                long early = NativeMemory.getLong(address + 2L * (first + row));
                long late = NativeMemory.getLong(address + 2L * (first + row) + Long.BYTES);
                long passing = ((early + fromLow) & (toHigh - early) & tops) >>> 15
                        | ((late + fromLow) & (toHigh - late) & tops) >>> 11;
                flags |= ((passing * 0x0001_0002_0004_0008L) >>> 48 & 0xFF) << row;
            }
            kept = list(flags, first, rows, kept);
        }
        return kept;
    }

    /** Lists, of some whole blocks of 64 rows, those whose value plus {@code shift} is a set bit in a ring of ints. */
    static int selectSetBits2(long address, int count, long ring, int mask, int shift, int[] rows) {
        int kept = 0;
        for (int first = 0; first < count; first += Long.SIZE) {
            long flags = 0;
            for (int row = 0; row < Long.SIZE; row += 4) {
                long at = address + 2L * (first + row);
                int four = bit(ring, mask, NativeMemory.getChar(at) + shift)
                        + 2 * bit(ring, mask, NativeMemory.getChar(at + 2) + shift)
                        + 4 * bit(ring, mask, NativeMemory.getChar(at + 4) + shift)
                        + 8 * bit(ring, mask, NativeMemory.getChar(at + 6) + shift);
                flags |= (long) four << row;
            }
            kept = list(flags, first, rows, kept);
        }
        return kept;
    }

    static int selectSetBits4(long address, int count, long ring, int mask, int shift, int[] rows) {
        int kept = 0;
        for (int first = 0; first < count; first += Long.SIZE) {
            long flags = 0;
            for (int row = 0; row < Long.SIZE; row += 4) {
                long at = address + 4L * (first + row);
                int four = bit(ring, mask, NativeMemory.getInt(at) + shift)
                        + 2 * bit(ring, mask, NativeMemory.getInt(at + 4) + shift)
                        + 4 * bit(ring, mask, NativeMemory.getInt(at + 8) + shift)
                        + 8 * bit(ring, mask, NativeMemory.getInt(at + 12) + shift);
                flags |= (long) four << row;
            }
            kept = list(flags, first, rows, kept);
        }
        return kept;
    }

    static int select1(long address, int count, long low, long high, int[] rows) {
        int kept = 0;
        for (int row = 0; row < count; row++) {
            rows[kept] = row;
            kept += within(NativeMemory.getByte(address + row) & 0xFF, low, high);
        }
        return kept;
    }

    static int select2(long address, int count, long low, long high, int[] rows) {
        int kept = 0;
        for (int row = 0; row < count; row++) {
            rows[kept] = row;
            kept += within(NativeMemory.getChar(address + 2L * row), low, high);
        }
        return kept;
    }

    static int select4(long address, int count, long low, long high, int[] rows) {
        int kept = 0;
        for (int row = 0; row < count; row++) {
            rows[kept] = row;
            kept += within(NativeMemory.getInt(address + 4L * row) & 0xFFFF_FFFFL, low, high);
        }
        return kept;
    }

    static int select8(long address, int count, long low, long high, int[] rows) {
        int kept = 0;
        for (int row = 0; row < count; row++) {
            rows[kept] = row;
            kept += within(NativeMemory.getLong(address + 8L * row), low, high);
        }
        return kept;
    }

    static int refine1(long address, int span, int[] rows, int count, long low, long high) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int row = Objects.checkIndex(rows[i], span);
            rows[kept] = row;
            kept += within(NativeMemory.getByte(address + row) & 0xFF, low, high);
        }
        return kept;
    }

    static int refine2(long address, int span, int[] rows, int count, long low, long high) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int row = Objects.checkIndex(rows[i], span);
            rows[kept] = row;
            kept += within(NativeMemory.getChar(address + 2L * row), low, high);
        }
        return kept;
    }

    static int refine4(long address, int span, int[] rows, int count, long low, long high) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int row = Objects.checkIndex(rows[i], span);
            rows[kept] = row;
            kept += within(NativeMemory.getInt(address + 4L * row) & 0xFFFF_FFFFL, low, high);
        }
        return kept;
    }

    static int refine8(long address, int span, int[] rows, int count, long low, long high) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int row = Objects.checkIndex(rows[i], span);
            rows[kept] = row;
            kept += within(NativeMemory.getLong(address + 8L * row), low, high);
        }
        return kept;
    }

    private static int within(long value, long low, long high) {
        return (int) (~((value - low) | (high - value)) >>> 63);
    }

    private static int bit(long ring, int mask, int number) {
        return (NativeMemory.getInt(ring + ((number >>> 3) & mask)) >>> number) & 1;
    }

    private static int list(long flags, int first, int[] rows, int listed) {
        int kept = listed;
        for (long left = flags; left != 0; left &= left - 1) {
            rows[kept++] = first + Long.numberOfTrailingZeros(left);
        }
        return kept;
    }
}
