package io.skein.core.storage.durable;

import io.skein.core.memory.Block;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes the fields of a record of the log or of a checkpoint, and hands the bytes on a piece at a time. */
public final class RecordWriter {
    /** The most bytes in a piece. */
    public static final int PIECE_BYTES = 1 << 16;

    static final long INLINE = 0;

    private final ImagePlaces places;
    private final Sink sink;
    private final int margin;
    private final byte[] buffer;
    private int end;

    /** Takes the pieces of a record. */
    @FunctionalInterface
    public interface Sink {
        /** The piece follows the margin, which is the sink's to fill. */
        void accept(byte[] buffer, int pieceLength, boolean last);
    }

    public RecordWriter(ImagePlaces places, int margin, Sink sink) {
        this.places = places;
        this.sink = sink;
        this.margin = margin;
        this.buffer = new byte[margin + PIECE_BYTES];
        this.end = margin;
    }

    /** Any long, in a byte for every seven bits that its magnitude needs. */
    public RecordWriter number(long value) {
        long rest = (value << 1) ^ (value >> 63);
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            put((byte) (rest | 0x80));
        }
        put((byte) rest);
        return this;
    }

    public RecordWriter flag(boolean value) {
        return number(value ? 1 : 0);
    }

    public RecordWriter real(double value) {
        return number(Double.doubleToRawLongBits(value));
    }

    public RecordWriter text(String value) {
        byte[] bytes = value.getBytes(StandardCharsets.UTF_8);
        return bytes(bytes, bytes.length);
    }

    /** By name, so that the constants may change their order. */
    public RecordWriter constant(Enum<?> value) {
        return text(value.name());
    }

    public RecordWriter bytes(byte[] value, int length) {
        number(length);
        for (int done = 0; done < length; ) {
            int count = Math.min(length - done, room());
            System.arraycopy(value, done, buffer, end, count);
            end += count;
            done += count;
        }
        return this;
    }

    public RecordWriter bytes(Block block, long offset, long length) {
        number(length);
        for (long done = 0; done < length; ) {
            int count = (int) Math.min(length - done, room());
            block.read(offset + done, buffer, end, count);
            end += count;
            done += count;
        }
        return this;
    }

    /** An image: where it is stored or, if it is only in memory, its bytes. */
    public RecordWriter image(Block image) {
        ImagePlaces.Place place = places.placeOf(image);
        if (place == null) {
            return number(INLINE).bytes(image, 0, image.size());
        }
        return number(place.file())
                .number(place.offset())
                .number(place.length())
                .number(place.checksum());
    }

    public <T> RecordWriter list(Collection<T> items, Consumer<T> item) {
        number(items.size());
        items.forEach(item);
        return this;
    }

    public <T> RecordWriter optional(@Nullable T value, Consumer<T> present) {
        flag(value != null);
        if (value != null) {
            present.accept(value);
        }
        return this;
    }

    /** Ends the record. The next may follow. */
    public void finish() {
        flush(true);
    }

    /** Forgets what has not been handed on. */
    public void abandon() {
        end = margin;
    }

    private void put(byte value) {
        room();
        buffer[end++] = value;
    }

    private int room() {
        if (end == buffer.length) {
            flush(false);
        }
        return buffer.length - end;
    }

    private void flush(boolean last) {
        int length = end - margin;
        end = margin;
        sink.accept(buffer, length, last);
    }
}
