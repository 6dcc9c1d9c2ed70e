package io.skein.core.memory;

import io.skein.core.error.SqlState;
import io.skein.core.memory.NativeMemory.ArrayKind;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of off-heap memory, in the machine's byte order. Every access is checked, and a freed block has no bytes,
 * so a bug fails a statement and not the JVM. Offsets are in bytes; starts and counts are in array elements.
 */
public final class Block {
    public static final Block EMPTY = new Block(0, 0);

    /** Up to this many bytes, a loop over words is quicker than a call to copy them. Its last word may overlap. */
    private static final int SHORT_COPY = 48;

    // A block that moves to a file has the same bytes at both addresses, so a reader may use either.
    private long address;
    private long size;
    private volatile MappedFile.@Nullable Extent extent;
    private volatile boolean unverified;
    private @Nullable PagingFile pagingFile;
    private @Nullable BlockBuffer buffer;

    Block(long address, long size) {
        this(address, size, null);
    }

    Block(long address, long size, @Nullable PagingFile pagingFile) {
        this.address = address;
        this.size = size;
        this.pagingFile = pagingFile;
    }

    public long size() {
        return size;
    }

    /** Where it lies in a file, or null if it is in memory. */
    public MappedFile.@Nullable Extent extent() {
        return extent;
    }

    /** Returns this, after checking that its file is still whole and, once, that the bytes are those that were written. */
    public Block verified() {
        MappedFile.Extent stored = extent;
        if (stored != null) {
            stored.file().checkIfDue();
            if (unverified) {
                stored.file().verify(this, stored.checksum());
                unverified = false;
            }
        }
        return this;
    }

    /** Says, before the block is freed, that recovery may need its stored bytes for as long as a condition holds. */
    public void keepStoredWhile(BooleanSupplier needed) {
        MappedFile.Extent stored = extent;
        if (stored != null) {
            stored.file().keepWhile(needed);
        }
    }

    /** The block as an Agrona buffer. The first call must come before the block is shared with other threads. */
    public BlockBuffer buffer() {
        if (size > Integer.MAX_VALUE) {
            throw SqlState.PROGRAM_LIMIT_EXCEEDED.error("a batch of %d bytes exceeds the limit of 2 GB", size);
        }
        if (buffer == null) {
            buffer = new BlockBuffer(this, address, (int) size);
        }
        return buffer;
    }

    public byte getByte(long offset) {
        return NativeMemory.getByte(at(offset, Byte.BYTES));
    }

    public void putByte(long offset, byte value) {
        NativeMemory.putByte(at(offset, Byte.BYTES), value);
    }

    public short getShort(long offset) {
        return (short) NativeMemory.getChar(at(offset, Short.BYTES));
    }

    public void putShort(long offset, short value) {
        NativeMemory.putChar(at(offset, Short.BYTES), (char) value);
    }

    public int getInt(long offset) {
        return NativeMemory.getInt(at(offset, Integer.BYTES));
    }

    public void putInt(long offset, int value) {
        NativeMemory.putInt(at(offset, Integer.BYTES), value);
    }

    public long getLong(long offset) {
        return NativeMemory.getLong(at(offset, Long.BYTES));
    }

    public void putLong(long offset, long value) {
        NativeMemory.putLong(at(offset, Long.BYTES), value);
    }

    public double getDouble(long offset) {
        return NativeMemory.getDouble(at(offset, Double.BYTES));
    }

    public void putDouble(long offset, double value) {
        NativeMemory.putDouble(at(offset, Double.BYTES), value);
    }

    /** Reads an aligned long, and all that was written before its {@link #putLongRelease}. */
    public long getLongAcquire(long offset) {
        return NativeMemory.getLongAcquire(at(offset, Long.BYTES));
    }

    public void putLongRelease(long offset, long value) {
        NativeMemory.putLongRelease(at(offset, Long.BYTES), value);
    }

    /**
     * Compares a range with the start of an array as unsigned bytes: -1, 1, or 0 if the range starts with them. The array
     * extends a word beyond them.
     */
    public int compareToPrefix(long offset, int length, byte[] prefix, int prefixLength) {
        int common = Math.min(length, prefixLength);
        Objects.checkFromIndexSize(0, common + Long.BYTES, prefix.length);
        for (int at = 0; at < common; at += Long.BYTES) {
            int unwanted = Math.max(0, at + Long.BYTES - common) * Byte.SIZE;
            long own = leadingWord(offset + at) >>> unwanted;
            long other = bigEndian(NativeMemory.getWord(prefix, at)) >>> unwanted;
            if (own != other) {
                return own + Long.MIN_VALUE < other + Long.MIN_VALUE ? -1 : 1;
            }
        }
        return length < prefixLength ? -1 : 0;
    }

    /** Atomically replaces an aligned long, with full ordering, if it is as expected. */
    public boolean compareAndSetLong(long offset, long expected, long value) {
        return NativeMemory.compareAndSetLong(at(offset, Long.BYTES), expected, value);
    }

    public void read(long offset, byte[] to, int start, int count) {
        if (count < Long.BYTES || count > SHORT_COPY) {
            copyOut(offset, NativeMemory.BYTES, to, to.length, start, count);
            return;
        }
        Objects.checkFromIndexSize(start, count, to.length);
        long source = range(offset, count);
        long last = (long) count - Long.BYTES;
        for (long at = 0; at < last; at += Long.BYTES) {
            NativeMemory.putWord(to, start + at, NativeMemory.getLong(source + at));
        }
        NativeMemory.putWord(to, start + last, NativeMemory.getLong(source + last));
    }

    /** Whether a range of at least eight bytes has those of an array. */
    public boolean holds(long offset, byte[] bytes, int start, int count) {
        long last = (long) count - Long.BYTES;
        Objects.checkFromIndexSize(start, (int) last, bytes.length - Long.BYTES);
        long own = range(offset, count);
        long difference = NativeMemory.getLong(own + last) ^ NativeMemory.getWord(bytes, start + last);
        for (long at = 0; at < last; at += Long.BYTES) {
            difference |= NativeMemory.getLong(own + at) ^ NativeMemory.getWord(bytes, start + at);
        }
        return difference == 0;
    }

    public void write(long offset, byte[] from, int start, int count) {
        if (count < Long.BYTES || count > SHORT_COPY) {
            copyIn(offset, NativeMemory.BYTES, from, from.length, start, count);
            return;
        }
        Objects.checkFromIndexSize(start, count, from.length);
        long target = range(offset, count);
        long last = (long) count - Long.BYTES;
        for (long at = 0; at < last; at += Long.BYTES) {
            NativeMemory.putLong(target + at, NativeMemory.getWord(from, start + at));
        }
        NativeMemory.putLong(target + last, NativeMemory.getWord(from, start + last));
    }

    public void read(long offset, boolean[] to, int start, int count) {
        copyOut(offset, NativeMemory.BOOLEANS, to, to.length, start, count);
    }

    public void write(long offset, boolean[] from, int start, int count) {
        copyIn(offset, NativeMemory.BOOLEANS, from, from.length, start, count);
    }

    public void read(long offset, int[] to, int start, int count) {
        copyOut(offset, NativeMemory.INTS, to, to.length, start, count);
    }

    public void write(long offset, int[] from, int start, int count) {
        copyIn(offset, NativeMemory.INTS, from, from.length, start, count);
    }

    public void read(long offset, long[] to, int start, int count) {
        copyOut(offset, NativeMemory.LONGS, to, to.length, start, count);
    }

    public void write(long offset, long[] from, int start, int count) {
        copyIn(offset, NativeMemory.LONGS, from, from.length, start, count);
    }

    public void read(long offset, double[] to, int start, int count) {
        copyOut(offset, NativeMemory.DOUBLES, to, to.length, start, count);
    }

    public void write(long offset, double[] from, int start, int count) {
        copyIn(offset, NativeMemory.DOUBLES, from, from.length, start, count);
    }

    /**
     * Reads the block, whose size is a power of two, as a ring of bits. Writes {@code rows[i]} to {@code kept} if bit
     * {@code keys[i] - base} is set, and returns how many.
     */
    public int selectSetBits(long[] keys, long base, int[] rows, int count, int[] kept) {
        long mask = Long.highestOneBit(size) - Long.BYTES;
        long words = range(mask, Long.BYTES) - mask;
        int passed = 0;
        for (int i = 0; i < count; i++) {
            long bit = keys[i] - base;
            kept[passed] = rows[i];
            passed += (int) (NativeMemory.getLong(words + ((bit >>> 3) & mask)) >>> bit) & 1;
        }
        return passed;
    }

    public void copyTo(long offset, Block target, long targetOffset, long bytes) {
        NativeMemory.copy(range(offset, bytes), target.range(targetOffset, bytes), bytes);
    }

    public void fill(long offset, long bytes, byte value) {
        NativeMemory.fill(range(offset, bytes), bytes, value);
    }

    void requireVerification() {
        unverified = true;
    }

    /** Another block at this one's place, which is a file's if this is in one. */
    Block twin() {
        Block twin = new Block(address, size, pagingFile);
        if (extent != null) {
            twin.moveTo(extent);
        }
        return twin;
    }

    void moveTo(MappedFile.Extent stored) {
        long target = stored.file().admit(this, stored);
        leaveFile();
        place(target, size);
        extent = stored;
        pagingFile = null;
    }

    @Nullable
    PagingFile pagingFile() {
        return pagingFile;
    }

    boolean canBePagedOut() {
        return pagingFile == null && size <= PagingFile.LARGEST_BYTES;
    }

    /** Copies the bytes to a block of this size and takes its place. Returns the address that is left. */
    long pageOutTo(Block copy) {
        copyTo(0, copy, 0, size);
        long left = address;
        place(copy.address, size);
        pagingFile = copy.pagingFile;
        return left;
    }

    /** Returns whether it was in a file. */
    boolean leaveFile() {
        MappedFile.Extent stored = extent;
        return stored != null && stored.file().dismiss(this);
    }

    /** Makes every later access fail, and returns the address to free. */
    long invalidate() {
        place(address, 0);
        return address;
    }

    /** The address of a range that has been checked, for loops in this package that check once a batch. */
    long range(long offset, long bytes) {
        if ((offset | bytes) < 0 || bytes > size - offset) {
            throw new IndexOutOfBoundsException(bytes + " bytes at " + offset + " in a block of " + size);
        }
        return address + offset;
    }

    private void place(long newAddress, long newSize) {
        address = newAddress;
        size = newSize;
        if (buffer != null) {
            buffer.wrap(address, (int) size);
        }
    }

    /** Eight bytes, most significant first, with zeros for those beyond the block's end. */
    public long leadingWord(long offset) {
        if (offset <= size - Long.BYTES) {
            return bigEndian(getLong(offset));
        }
        long word = 0;
        for (int i = 0; offset + i < size; i++) {
            word |= (getByte(offset + i) & 0xFFL) << (Long.SIZE - Byte.SIZE * (i + 1));
        }
        return word;
    }

    private static long bigEndian(long word) {
        return ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN ? word : Long.reverseBytes(word);
    }

    private long at(long offset, int width) {
        return address + Objects.checkIndex(offset, size - width + 1);
    }

    private void copyOut(long offset, ArrayKind kind, Object array, int length, int start, int count) {
        Objects.checkFromIndexSize(start, count, length);
        NativeMemory.copyToArray(range(offset, count * kind.width()), kind, array, start, count);
    }

    private void copyIn(long offset, ArrayKind kind, Object array, int length, int start, int count) {
        Objects.checkFromIndexSize(start, count, length);
        NativeMemory.copyFromArray(range(offset, count * kind.width()), kind, array, start, count);
    }
}
