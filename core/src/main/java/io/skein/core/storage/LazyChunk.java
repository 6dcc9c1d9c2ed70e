package io.skein.core.storage;

import io.skein.core.chunk.Chunk;
import io.skein.core.disk.RecordReader;
import io.skein.core.disk.RecordWriter;
import io.skein.core.memory.Block;
import io.skein.core.type.Layout;
import org.jspecify.annotations.Nullable;

/** A chunk that is checked and opened on first use, so that opening a database reads none. */
final class LazyChunk {
    private final Block image;
    private final int valueBytes;
    private volatile @Nullable Chunk chunk;

    private LazyChunk(Block image, int valueBytes, @Nullable Chunk chunk) {
        this.image = image;
        this.valueBytes = valueBytes;
        this.chunk = chunk;
    }

    static LazyChunk of(Chunk chunk) {
        return new LazyChunk(chunk.image(), chunk.valueBytes(), chunk);
    }

    static LazyChunk read(RecordReader in) {
        return new LazyChunk(in.image(), in.integer(), null);
    }

    void write(RecordWriter out) {
        out.image(image).number(valueBytes);
    }

    Block image() {
        return image;
    }

    int valueBytes() {
        return valueBytes;
    }

    /** Looks at an image that lay in its record. One in a data file is not read until it is needed. */
    boolean mayHold(int rows, Layout layout) {
        return image.extent() != null || get().holds(rows, layout);
    }

    Chunk get() {
        Chunk opened = chunk;
        if (opened == null) {
            opened = Chunk.open(image.verified());
            chunk = opened;
        }
        return opened;
    }
}
