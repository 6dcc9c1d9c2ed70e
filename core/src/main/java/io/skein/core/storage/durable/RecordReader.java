package io.skein.core.storage.durable;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link RecordWriter} wrote, field by field in the same order. */
public final class RecordReader {
    private final DataFileRecovery dataFiles;
    private final MemoryAccount memory;
    private final Supplier<ByteBuffer> pieces;
    private final long fileBytes;
    private final int version;
    private ByteBuffer piece = ByteBuffer.allocate(0);

    /** Reads images that are not in a data file into this account. */
    public RecordReader(
            DataFileRecovery dataFiles,
            MemoryAccount memory,
            Supplier<ByteBuffer> pieces,
            long fileBytes,
            int version) {
        this.dataFiles = dataFiles;
        this.memory = memory;
        this.pieces = pieces;
        this.fileBytes = fileBytes;
        this.version = version;
    }

    /** Refuses a record that has passed its checksum but that no writer would have written. */
    public static void require(boolean sound, String what) {
        if (!sound) {
            throw new IllegalArgumentException("unsound " + what);
        }
    }

    /** The format version of the file. A field that a later version added is read only if the file has it. */
    public int version() {
        return version;
    }

    public MemoryAccount memory() {
        return memory;
    }

    public long number() {
        long bits = 0;
        byte next = -1;
        for (int shift = 0; next < 0; shift += 7) {
            available();
            next = piece.get();
            bits |= (next & 0x7FL) << shift;
        }
        return (bits >>> 1) ^ -(bits & 1);
    }

    public int integer() {
        return Math.toIntExact(number());
    }

    /** The number of bytes or items that follow, by which it is safe to allocate. */
    public int length() {
        int length = integer();
        require(length >= 0 && length <= fileBytes, "length");
        return length;
    }

    public boolean flag() {
        return number() != 0;
    }

    public double real() {
        return Double.longBitsToDouble(number());
    }

    public String text() {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    public <E extends Enum<E>> E constant(Class<E> type) {
        return Enum.valueOf(type, text());
    }

    public byte[] bytes() {
        byte[] value = new byte[length()];
        for (int done = 0; done < value.length; ) {
            int count = Math.min(value.length - done, available());
            piece.get(value, done, count);
            done += count;
        }
        return value;
    }

    /** Reads bytes whose length has been read as a number. */
    public void bytesInto(Block block, long offset, long length) {
        for (long done = 0; done < length; ) {
            int count = (int) Math.min(length - done, available());
            block.write(offset + done, piece.array(), piece.position(), count);
            piece.position(piece.position() + count);
            done += count;
        }
    }

    /** An image, which must be {@linkplain Block#verified verified} before it is read. */
    public Block image() {
        long file = number();
        if (file != RecordWriter.INLINE) {
            return dataFiles.image(file, integer(), integer(), integer());
        }
        Block image = memory.allocate(length());
        bytesInto(image, 0, image.size());
        return image;
    }

    public <T> List<T> list(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        repeat(() -> items.add(item.get()));
        return List.copyOf(items);
    }

    /** Reads a list by running an action for each item. */
    public void repeat(Runnable item) {
        for (long left = number(); left > 0; left--) {
            item.run();
        }
    }

    public <T> @Nullable T optional(Supplier<T> present) {
        return flag() ? present.get() : null;
    }

    private int available() {
        while (!piece.hasRemaining()) {
            piece = pieces.get();
        }
        return piece.remaining();
    }
}
