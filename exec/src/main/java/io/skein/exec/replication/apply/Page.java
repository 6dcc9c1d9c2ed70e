package io.skein.exec.replication.apply;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.TemporaryFile;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The image of some {@link Changes}: off-heap while there is memory for it, or else in its change set's file. */
final class Page implements Step {
    private final ApplyContext context;
    private final List<TupleLayout> shapes;
    private final long bytes;
    private final boolean sealable;
    private final long first;
    private long end;
    private final @Nullable Block image;
    private final Supplier<TemporaryFile> file;
    private long filePosition;

    /** Takes a copy of changes. The file is asked for only if it is needed, and must then stay the same. */
    Page(ApplyContext context, Changes changes, long first, Supplier<TemporaryFile> file) {
        this.context = context;
        this.shapes = changes.shapes();
        this.bytes = changes.imageBytes();
        this.sealable = changes.canSeal();
        this.first = first;
        this.end = first + changes.size();
        this.file = file;
        this.image = context.pageMemory().tryAllocate(bytes);
        if (image != null) {
            changes.write(image);
        } else {
            staged(staging -> {
                changes.write(staging);
                filePosition = file.get().append(staging, 0, bytes);
            });
        }
    }

    @Override
    public long first() {
        return first;
    }

    @Override
    public long end() {
        return end;
    }

    @Override
    public void cutAt(long ordinal) {
        end = ordinal;
    }

    @Override
    public void free() {
        if (image != null) {
            context.pageMemory().free(image);
        }
    }

    int size() {
        return (int) (end - first);
    }

    long bytes() {
        return bytes;
    }

    List<TupleLayout> shapes() {
        return shapes;
    }

    /** As {@link Changes#canSeal}. */
    boolean canSeal() {
        return sealable;
    }

    /** The changes may go on beyond the page's {@link #size}. */
    void readInto(Changes changes) {
        if (image != null) {
            changes.read(image, shapes);
        } else {
            staged(staging -> {
                file.get().read(filePosition, staging, 0, bytes);
                changes.read(staging, shapes);
            });
        }
    }

    /** Lends a block for a moment from the account that commits use, so that queries cannot starve the next commit. */
    private void staged(Consumer<Block> transfer) {
        MemoryAccount memory = context.database().memory();
        Block staging = memory.allocate(bytes);
        try {
            transfer.accept(staging);
        } finally {
            memory.free(staging);
        }
    }
}
