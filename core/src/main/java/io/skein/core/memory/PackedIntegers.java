package io.skein.core.memory;

import io.skein.core.error.SqlState;
import java.util.Arrays;
import java.util.Objects;

/**
 * Unsigned integers of 0, 1, 2, 4 or 8 bytes each, side by side in a block, with the loops that scans spend their time
 * in. Each call checks its range once. Lists of rows count from {@code from}, and ascend unless their span is given.
 */
public final class PackedIntegers {
    private final Block block;
    private final long offset;
    private final int width;

    public PackedIntegers(Block block, long offset, int width) {
        this.block = block;
        this.offset = offset;
        this.width = width;
        // The loops check a range once, and would read beyond it with any other width.
        if (width < 0 || width > Long.BYTES || Integer.bitCount(width) > 1) {
            throw SqlState.DATA_CORRUPTED.error("unknown width %d of packed integers", width);
        }
    }

    /** The fewest bytes that hold an unsigned value. */
    public static int widthOf(long greatest) {
        int bytes = (Long.SIZE + 7 - Long.numberOfLeadingZeros(greatest)) / Byte.SIZE;
        return bytes <= 2 ? bytes : bytes <= 4 ? 4 : 8;
    }

    public long get(int index) {
        long at = offset + (long) index * width;
        return switch (width) {
            case 0 -> 0;
            case 1 -> block.getByte(at) & 0xFFL;
            case 2 -> block.getShort(at) & 0xFFFFL;
            case 4 -> block.getInt(at) & 0xFFFF_FFFFL;
            default -> block.getLong(at);
        };
    }

    public void set(int index, long value) {
        long at = offset + (long) index * width;
        switch (width) {
            case 0 -> {}
            case 1 -> block.putByte(at, (byte) value);
            case 2 -> block.putShort(at, (short) value);
            case 4 -> block.putInt(at, (int) value);
            default -> block.putLong(at, value);
        }
    }

    /** Sets the first rows to values less {@code base}. */
    public void write(int count, long base, long[] values) {
        long address = address(0, count);
        switch (width) {
            case 0 -> {}
            case 1 -> write1(address, count, base, values);
            case 2 -> write2(address, count, base, values);
            case 4 -> write4(address, count, base, values);
            default -> write8(address, count, base, values);
        }
    }

    /** As {@link #write}, for a dictionary's codes, which have one or two bytes. */
    public void writeCodes(int count, char[] codes) {
        long address = address(0, count);
        if (width == 1) {
            for (int i = 0; i < count; i++) {
                NativeMemory.putByte(address + i, (byte) codes[i]);
            }
        } else if (width == 2) {
            for (int i = 0; i < count; i++) {
                NativeMemory.putChar(address + 2L * i, codes[i]);
            }
        }
    }

    /** Writes {@code base} plus each of a range of values. */
    public void read(int from, int count, long base, long[] to) {
        long address = address(from, count);
        switch (width) {
            case 0 -> Arrays.fill(to, 0, count, base);
            case 1 -> read1(address, count, base, to);
            case 2 -> read2(address, count, base, to);
            case 4 -> read4(address, count, base, to);
            default -> read8(address, count, base, to);
        }
    }

    /** Writes {@code base} plus the value of each listed row. */
    public void gather(int from, int[] rows, int count, long base, long[] to) {
        gather(from, span(rows, count), rows, count, base, to);
    }

    /** As above, for rows in any order among so many. */
    public void gather(int from, int span, int[] rows, int count, long base, long[] to) {
        long address = address(from, span);
        switch (width) {
            case 0 -> Arrays.fill(to, 0, count, base);
            case 1 -> gather1(address, span, rows, count, base, to);
            case 2 -> gather2(address, span, rows, count, base, to);
            case 4 -> gather4(address, span, rows, count, base, to);
            default -> gather8(address, span, rows, count, base, to);
        }
    }

    /** Sets listed rows, in any order among so many, to values less {@code base}. */
    public void scatter(int span, int[] rows, int count, long base, long[] values) {
        long address = address(0, span);
        for (int i = 0; i < count && width > 0; i++) {
            long at = address + (long) width * Objects.checkIndex(rows[i], span);
            switch (width) {
                case 1 -> NativeMemory.putByte(at, (byte) (values[i] - base));
                case 2 -> NativeMemory.putChar(at, (char) (values[i] - base));
                case 4 -> NativeMemory.putInt(at, (int) (values[i] - base));
                default -> NativeMemory.putLong(at, values[i] - base);
            }
        }
    }

    /** As {@link #gather}, for values of eight bytes that are the bits of doubles. */
    public void gatherDoubles(int from, int span, int[] rows, int count, double[] to) {
        long address = block.range(offset + (long) from * Double.BYTES, (long) span * Double.BYTES);
        for (int i = 0; i < count; i++) {
            to[i] = NativeMemory.getDouble(address + 8L * Objects.checkIndex(rows[i], span));
        }
    }

    /** As {@link #read}, for a dictionary's codes, which have one or two bytes. */
    public void readCodes(int from, int count, int[] to) {
        long address = address(from, count);
        if (width == 1) {
            for (int i = 0; i < count; i++) {
                to[i] = NativeMemory.getByte(address + i) & 0xFF;
            }
        } else if (width == 2) {
            for (int i = 0; i < count; i++) {
                to[i] = NativeMemory.getChar(address + 2L * i);
            }
        }
    }

    /** As {@link #gather}, for a dictionary's codes. */
    public void gatherCodes(int from, int[] rows, int count, int[] to) {
        int span = span(rows, count);
        long address = address(from, span);
        if (width == 1) {
            for (int i = 0; i < count; i++) {
                to[i] = NativeMemory.getByte(address + Objects.checkIndex(rows[i], span)) & 0xFF;
            }
        } else if (width == 2) {
            for (int i = 0; i < count; i++) {
                to[i] = NativeMemory.getChar(address + 2L * Objects.checkIndex(rows[i], span));
            }
        }
    }

    /** Whether values up to this one leave a bit of their lane free, so that a word of them is compared at once. */
    public boolean comparesInLanes(long greatest) {
        return (width == 1 && greatest <= Byte.MAX_VALUE) || (width == 2 && greatest <= Short.MAX_VALUE);
    }

    /**
     * Lists the rows of a range whose value is from {@code low} to {@code high}.
     *
     * @param greatest no value is greater, and nor are the bounds; it is not negative
     */
    public int select(int from, int count, long low, long high, long greatest, int[] rows) {
        long address = address(from, count);
        if (comparesInLanes(greatest) && PackedSelection.servesBlocks(count)) {
            return width == 1
                    ? PackedSelection.selectBetween1(address, count, low, high, rows)
                    : PackedSelection.selectBetween2(address, count, low, high, rows);
        }
        return switch (width) {
            case 0 -> throw new IllegalStateException("a constant needs no selection");
            case 1 -> PackedSelection.select1(address, count, low, high, rows);
            case 2 -> PackedSelection.select2(address, count, low, high, rows);
            case 4 -> PackedSelection.select4(address, count, low, high, rows);
            default -> PackedSelection.select8(address, count, low, high, rows);
        };
    }

    /** Whether {@link #selectSetBits} applies to so many rows. */
    public boolean selectsSetBits(int count) {
        return (width == 2 || width == 4) && PackedSelection.servesBlocks(count);
    }

    /** As {@link Block#selectSetBits}, for a range of rows whose values plus {@code shift} are the numbers of bits. */
    public int selectSetBits(int from, int count, Block bits, long shift, int[] rows) {
        int mask = Math.toIntExact(Long.highestOneBit(bits.size()) - Integer.BYTES);
        long ring = bits.range(mask, Integer.BYTES) - mask;
        long address = address(from, count);
        if (!selectsSetBits(count)) {
            throw new IllegalStateException(count + " rows of " + width + " bytes are no whole blocks");
        }
        return width == 2
                ? PackedSelection.selectSetBits2(address, count, ring, mask, (int) shift, rows)
                : PackedSelection.selectSetBits4(address, count, ring, mask, (int) shift, rows);
    }

    /** As {@link #select}, but shortens a list. */
    public int refine(int from, int[] rows, int count, long low, long high) {
        int span = span(rows, count);
        long address = address(from, span);
        return switch (width) {
            case 0 -> throw new IllegalStateException("a constant needs no selection");
            case 1 -> PackedSelection.refine1(address, span, rows, count, low, high);
            case 2 -> PackedSelection.refine2(address, span, rows, count, low, high);
            case 4 -> PackedSelection.refine4(address, span, rows, count, low, high);
            default -> PackedSelection.refine8(address, span, rows, count, low, high);
        };
    }

    private long address(int from, int count) {
        return block.range(offset + (long) from * width, (long) count * width);
    }

    private static int span(int[] rows, int count) {
        return count == 0 ? 0 : rows[count - 1] + 1;
    }

    private static void write1(long address, int count, long base, long[] values) {
        for (int i = 0; i < count; i++) {
            NativeMemory.putByte(address + i, (byte) (values[i] - base));
        }
    }

    private static void write2(long address, int count, long base, long[] values) {
        for (int i = 0; i < count; i++) {
            NativeMemory.putChar(address + 2L * i, (char) (values[i] - base));
        }
    }

    private static void write4(long address, int count, long base, long[] values) {
        for (int i = 0; i < count; i++) {
            NativeMemory.putInt(address + 4L * i, (int) (values[i] - base));
        }
    }

    private static void write8(long address, int count, long base, long[] values) {
        for (int i = 0; i < count; i++) {
            NativeMemory.putLong(address + 8L * i, values[i] - base);
        }
    }

    private static void read1(long address, int count, long base, long[] to) {
        for (int i = 0; i < count; i++) {
            to[i] = base + (NativeMemory.getByte(address + i) & 0xFF);
        }
    }

    private static void read2(long address, int count, long base, long[] to) {
        for (int i = 0; i < count; i++) {
            to[i] = base + NativeMemory.getChar(address + 2L * i);
        }
    }

    private static void read4(long address, int count, long base, long[] to) {
        for (int i = 0; i < count; i++) {
            to[i] = base + (NativeMemory.getInt(address + 4L * i) & 0xFFFF_FFFFL);
        }
    }

    private static void read8(long address, int count, long base, long[] to) {
        for (int i = 0; i < count; i++) {
            to[i] = base + NativeMemory.getLong(address + 8L * i);
        }
    }

    private static void gather1(long address, int span, int[] rows, int count, long base, long[] to) {
        for (int i = 0; i < count; i++) {
            to[i] = base + (NativeMemory.getByte(address + Objects.checkIndex(rows[i], span)) & 0xFF);
        }
    }

    private static void gather2(long address, int span, int[] rows, int count, long base, long[] to) {
        for (int i = 0; i < count; i++) {
            to[i] = base + NativeMemory.getChar(address + 2L * Objects.checkIndex(rows[i], span));
        }
    }

    private static void gather4(long address, int span, int[] rows, int count, long base, long[] to) {
        for (int i = 0; i < count; i++) {
            to[i] = base + (NativeMemory.getInt(address + 4L * Objects.checkIndex(rows[i], span)) & 0xFFFF_FFFFL);
        }
    }

    private static void gather8(long address, int span, int[] rows, int count, long base, long[] to) {
        for (int i = 0; i < count; i++) {
            to[i] = base + NativeMemory.getLong(address + 8L * Objects.checkIndex(rows[i], span));
        }
    }
}
