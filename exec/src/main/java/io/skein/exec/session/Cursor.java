package io.skein.exec.session;

import io.skein.core.error.SqlState;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Selection;
import io.skein.exec.runtime.buffer.BatchSpool;
import io.skein.planner.sql.syntax.Command;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The rows of a query, which has run to its end, and a position among them. They count against the memory limit, and spill. */
public final class Cursor {
    private final Description description;
    private final boolean scrolls;
    private final BatchSpool rows;
    private final Batch slice;
    private final Selection selection = new Selection();
    private long count;

    /** Of the current row, from 1. It is 0 before the first, and one more than the count after the last. */
    private long position;

    private BatchSpool.@Nullable Reader reader;
    private Batch batch = Batch.END;
    private long rowsBeforeBatch;

    /** The rows that a fetch has passed: so many, from the first on, each a step of 1 or -1 from the last. */
    public record Stretch(long first, long count, int step) {}

    public Cursor(Description description, boolean scrolls, MemoryAccount memory) {
        this.description = description;
        this.scrolls = scrolls;
        this.rows = new BatchSpool(description.columnTypes(), memory);
        this.slice = Batch.of(description.columnTypes());
    }

    public Description description() {
        return description;
    }

    public void append(Batch more) {
        rows.append(more);
        count += more.size();
    }

    public Stretch move(Command.Direction direction, long distance) {
        long bounded = Math.max(-count - 1, Math.min(count + 1, distance));
        long target = direction != Command.Direction.ABSOLUTE
                ? position + bounded
                : distance < 0 ? count + 1 + bounded : bounded;
        if (!scrolls
                && (distance < 0 || target < position || (target == position && position > 0 && position <= count))) {
            throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error("cursor can only scan forward");
        }
        long from = position;
        position = Math.max(0, Math.min(count + 1, target));
        int isOnRow = position >= 1 && position <= count ? 1 : 0;
        if (direction != Command.Direction.FORWARD || distance == 0) {
            return new Stretch(position, isOnRow, 1);
        }
        int step = Long.signum(distance);
        return new Stretch(from + step, Math.max(0, Math.abs(position - from) - 1 + isOnRow), step);
    }

    /** Yields the rows of a stretch, and then {@link Batch#END}. */
    public Supplier<Batch> read(Stretch stretch) {
        return new Supplier<>() {
            private long done;

            @Override
            public Batch get() {
                if (done == stretch.count) {
                    return Batch.END;
                }
                int first = seek(stretch.first + done * stretch.step);
                int size = (int) Math.min(stretch.count - done, stretch.step > 0 ? batch.size() - first : first + 1);
                int[] listed = selection.withRoom(size);
                for (int at = 0; at < size; at++) {
                    listed[at] = first + at * stretch.step;
                }
                done += size;
                return slice.gather(batch, listed, size);
            }
        };
    }

    public void close() {
        rows.close();
    }

    /** Reads the batch that has a row, and returns the row's place there. */
    private int seek(long row) {
        if (reader == null || row <= rowsBeforeBatch) {
            reader = rows.reader();
            batch = reader.next();
            rowsBeforeBatch = 0;
        }
        while (row > rowsBeforeBatch + batch.size()) {
            rowsBeforeBatch += batch.size();
            batch = reader.next();
        }
        return (int) (row - rowsBeforeBatch - 1);
    }
}
