package io.skein.exec.runtime.buffer;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.TemporaryFile;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Batches that are kept off-heap while an account allows, and from then on in a temporary file. One thread appends.
 * Readers are independent, and see the batches as they were appended; once appending is over they may be on any thread.
 */
public final class BatchSpool implements AutoCloseable {
    private final List<SqlType> types;
    private final MemoryAccount memory;

    private final List<Page> pages = new ArrayList<>();
    private @Nullable TemporaryFile file;
    private long memoryBytes;
    private long rows;

    private static final class Page {
        final Block block;
        int used;

        Page(Block block) {
            this.block = block;
        }
    }

    /** An empty spool. With an account of {@code child(0)}, everything goes to the file. */
    public BatchSpool(List<SqlType> types, MemoryAccount memory) {
        this.types = types;
        this.memory = memory;
    }

    public void append(Batch batch) {
        append(batch, 0, batch.size());
    }

    public void append(Batch batch, int from, int count) {
        if (count == 0) {
            return;
        }
        long size = BatchCodec.SELF_CONTAINED.size(batch, from, count);
        Page page = file == null ? pageWithRoom(size) : null;
        if (page == null) {
            appendToFile(batch, from, count, size);
        } else {
            page.used = BatchCodec.SELF_CONTAINED.write(batch, from, count, page.block.buffer(), page.used);
        }
        rows += count;
    }

    public long rows() {
        return rows;
    }

    public long diskBytes() {
        return file == null ? 0 : file.size();
    }

    public Reader reader() {
        return new Reader();
    }

    /** Frees the pages and deletes the file. The spool is then empty, and may be filled again for new readers. */
    @Override
    public void close() {
        pages.forEach(page -> memory.free(page.block));
        pages.clear();
        if (file != null) {
            file.close();
            file = null;
        }
        memoryBytes = 0;
        rows = 0;
    }

    private @Nullable Page pageWithRoom(long size) {
        Page last = pages.isEmpty() ? null : pages.get(pages.size() - 1);
        if (last != null && last.used + size <= last.block.size()) {
            return last;
        }
        Block block = memory.tryAllocate(PageSizes.next(memoryBytes, size, memory));
        if (block == null) {
            return null;
        }
        memoryBytes += block.size();
        Page page = new Page(block);
        pages.add(page);
        return page;
    }

    private void appendToFile(Batch batch, int from, int count, long size) {
        if (file == null) {
            file = memory.newFile();
        }
        // Staging is held only for the moment, since an operator may have hundreds of spools.
        Block staging = memory.allocate(Long.BYTES + size);
        try {
            staging.putLong(0, size);
            BatchCodec.SELF_CONTAINED.write(batch, from, count, staging.buffer(), Long.BYTES);
            file.append(staging, 0, staging.size());
        } finally {
            memory.free(staging);
        }
    }

    /** A position in the spool. It holds nothing that needs closing. */
    public final class Reader {
        private final Batch batch = Batch.of(types);
        private int page;
        private int offset;
        private long position;
        private long nextFrameSize;

        private Reader() {}

        /** The next batch, valid until the next call, or {@link Batch#END} if no more has been appended. */
        public Batch next() {
            if (page + 1 < pages.size() && offset == pages.get(page).used) {
                page++;
                offset = 0;
            }
            if (page < pages.size() && offset < pages.get(page).used) {
                offset = BatchCodec.SELF_CONTAINED.read(pages.get(page).block.buffer(), offset, batch);
                return batch;
            }
            if (file == null || position == file.size()) {
                return Batch.END;
            }
            if (nextFrameSize == 0) {
                load(file);
            }
            load(file);
            return batch;
        }

        /** Reads the frame whose size is known, if there is one, together with the size of the next. */
        private void load(TemporaryFile from) {
            long size = nextFrameSize;
            long bytes = Math.min(size + Long.BYTES, from.size() - position);
            Block staging = memory.allocate(bytes);
            try {
                from.read(position, staging, 0, bytes);
                if (size > 0) {
                    BatchCodec.SELF_CONTAINED.read(staging.buffer(), 0, batch);
                }
                nextFrameSize = bytes > size ? staging.getLong(size) : 0;
                position += bytes;
            } finally {
                memory.free(staging);
            }
        }
    }
}
