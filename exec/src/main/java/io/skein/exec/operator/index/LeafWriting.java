package io.skein.exec.operator.index;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.storage.index.Entry;
import io.skein.core.storage.index.SegmentWriter;
import io.skein.core.transaction.Store;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.operator.sort.KeyRanges;
import io.skein.exec.operator.sort.SortedReader;
import io.skein.exec.runtime.schedule.Task;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One worker's share of an index build's second phase: it merges key range after key range into segments. */
final class LeafWriting extends Task {
    private final Store database;
    private final KeyRanges ranges;
    private final AtomicInteger nextRange;
    private final List<SegmentWriter> parts;
    private final SortedReader reader;
    private final Entry entry = new Entry();
    private @Nullable SegmentWriter part;

    LeafWriting(
            StatementContext context,
            KeyRanges ranges,
            AtomicInteger nextRange,
            List<SegmentWriter> parts,
            MemoryAccount memory) {
        super(context.job());
        this.database = context.transaction().database();
        this.ranges = ranges;
        this.nextRange = nextRange;
        this.parts = parts;
        this.reader = ranges.reader(memory);
    }

    @Override
    protected boolean step() {
        while (!shouldYield()) {
            if (part == null) {
                int range = nextRange.getAndIncrement();
                if (range >= ranges.size()) {
                    return true;
                }
                ranges.seek(reader, range);
                part = parts.get(range);
            }
            Batch batch = reader.nextStored();
            if (batch.isEnd()) {
                part.flush();
                part = null;
            } else {
                write((BytesVector) batch.column(0), batch.size(), part);
            }
            database.checkRoom();
        }
        return false;
    }

    @Override
    protected void release() {
        reader.close();
    }

    private void write(BytesVector sorted, int count, SegmentWriter to) {
        for (int row = 0; row < count; row++) {
            to.add(KeySorting.entryOf(sorted, row, entry));
        }
    }
}
