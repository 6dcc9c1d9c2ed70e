package io.skein.core.storage.table;

import static io.skein.core.storage.durable.RecordReader.require;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.storage.chunk.Chunk;
import io.skein.core.storage.chunk.SplitChunk;
import io.skein.core.storage.durable.RecordReader;
import io.skein.core.storage.durable.RecordWriter;
import io.skein.core.vector.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A chunk that is checked and opened on first use, so that opening a database reads none. */
final class LazyChunk {
    private static final int[] UNSPLIT = {};

    private final Block image;
    private final long valueBytes;

    // Those of a split chunk: its parts, and the first row of each followed by the number of rows.
    private final List<LazyChunk> parts;
    private final int[] starts;

    /** A revision of sealed rows shares the columns that it leaves alone. */
    private final AtomicInteger owners = new AtomicInteger(1);

    private volatile @Nullable Chunk chunk;

    private LazyChunk(Block image, long valueBytes, @Nullable Chunk chunk) {
        this.image = image;
        this.valueBytes = valueBytes;
        this.parts = List.of();
        this.starts = UNSPLIT;
        this.chunk = chunk;
    }

    private LazyChunk(Block header, List<LazyChunk> parts, int[] starts) {
        this.image = header;
        this.valueBytes = parts.stream().mapToLong(LazyChunk::valueBytes).sum();
        this.parts = parts;
        this.starts = starts;
    }

    static LazyChunk of(Chunk chunk) {
        return new LazyChunk(chunk.image(), chunk.valueBytes(), chunk);
    }

    /** Takes over the chunks of consecutive rows of one column. */
    static LazyChunk of(List<Chunk> parts, MemoryAccount memory) {
        if (parts.size() == 1) {
            return of(parts.get(0));
        }
        int[] starts = new int[parts.size() + 1];
        for (int i = 0; i < parts.size(); i++) {
            starts[i + 1] = starts[i] + parts.get(i).rows();
        }
        List<LazyChunk> lazy = parts.stream().map(LazyChunk::of).toList();
        return new LazyChunk(SplitChunk.encodeHeader(parts, starts[parts.size()], memory), lazy, starts);
    }

    /** In place of the size of its values, a split chunk has its number of parts, negated, and then the parts. */
    static LazyChunk read(RecordReader in) {
        Block image = in.image();
        int size = in.integer();
        if (size >= 0) {
            return new LazyChunk(image, size, null);
        }
        require(size >= -RowIds.GROUP_ROWS, "number of parts");
        List<LazyChunk> parts = new ArrayList<>();
        int[] starts = new int[1 - size];
        for (int i = 0; i < -size; i++) {
            starts[i + 1] = in.integer();
            require(starts[i + 1] > starts[i], "part of a column");
            parts.add(new LazyChunk(in.image(), in.integer(), null));
        }
        return new LazyChunk(image, parts, starts);
    }

    void write(RecordWriter out) {
        out.image(image).number(parts.isEmpty() ? valueBytes : -parts.size());
        for (int i = 0; i < parts.size(); i++) {
            parts.get(i).write(out.number(starts[i + 1]));
        }
    }

    Stream<Block> images() {
        return parts.isEmpty()
                ? Stream.of(image)
                : Stream.concat(Stream.of(image), parts.stream().map(part -> part.image));
    }

    /** Adds an owner. */
    void share() {
        owners.incrementAndGet();
    }

    /** Takes away an owner, and frees the images if that was the last. */
    void release(MemoryAccount memory) {
        if (owners.decrementAndGet() == 0) {
            images().forEach(memory::free);
        }
    }

    long valueBytes() {
        return valueBytes;
    }

    /** What the values would take if all were like those of the part with the widest. */
    long valueBytesAtWidest(int rows) {
        return IntStream.range(0, parts.size())
                .mapToLong(i -> parts.get(i).valueBytes * rows / rowsOfPart(i))
                .max()
                .orElse(valueBytes);
    }

    /** Looks at an image that lay in its record. One in a data file is not read until it is needed. */
    boolean mayHold(int rows, Layout layout) {
        if (parts.isEmpty()) {
            return image.extent() != null || get().holds(rows, layout);
        }
        return starts[parts.size()] == rows
                && IntStream.range(0, parts.size()).allMatch(i -> parts.get(i).mayHold(rowsOfPart(i), layout));
    }

    Chunk get() {
        Block checked = image.verified();
        Chunk opened = chunk;
        if (opened == null) {
            opened = parts.isEmpty()
                    ? Chunk.open(checked)
                    : new SplitChunk(checked, starts, index -> parts.get(index).get());
            chunk = opened;
        }
        return opened;
    }

    private int rowsOfPart(int index) {
        return starts[index + 1] - starts[index];
    }
}
