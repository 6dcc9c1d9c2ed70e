package io.skein.exec.operator.sort;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.TemporaryFile;
import io.skein.exec.runtime.buffer.RowWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run in a temporary file, as frames of whole stored rows. */
record FileRun(KeyedRows keyed, TemporaryFile file, List<Frame> frames, int longestKey) implements SortedRun {
    /** What is read at once. */
    record Frame(long position, int bytes, int rows, KeyBoundary firstKey) {}

    /** The memory that a cursor takes. */
    int bufferBytes() {
        return frames.stream().mapToInt(Frame::bytes).max().orElse(0) + RowWriter.SLACK;
    }

    @Override
    public Cursor open(MemoryAccount memory) {
        return new FrameCursor(memory);
    }

    @Override
    public List<Sample> sample(long stride) {
        return frames.stream()
                .map(frame -> new Sample(frame.firstKey, frame.rows))
                .toList();
    }

    @Override
    public long rowsBefore(KeyBoundary splitter, MemoryAccount memory) {
        int frame = frameOf(splitter);
        long rows = frames.subList(0, frame).stream().mapToLong(Frame::rows).sum();
        FrameCursor cursor = new FrameCursor(memory);
        try {
            cursor.end = splitter;
            cursor.nextFrame = frame;
            for (int size = cursor.advance(0); size > 0; size = cursor.advance(0)) {
                rows += size;
            }
            return rows;
        } finally {
            cursor.close();
        }
    }

    /** The first frame that may have rows at or after a splitter. */
    private int frameOf(KeyBoundary splitter) {
        int low = 0;
        int high = frames.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (frames.get(middle).firstKey.compareTo(splitter) < 0) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    private final class FrameCursor extends Cursor {
        private final MemoryAccount memory;
        private final long buffer;
        private @Nullable KeyBoundary start;
        private @Nullable KeyBoundary end;
        private int nextFrame;
        private int rowsLeft;
        private long row;

        FrameCursor(MemoryAccount memory) {
            super(frames.stream().mapToInt(Frame::rows).max().orElse(0));
            this.memory = memory;
            this.buffer = keyed.store().addPage(memory.allocate(bufferBytes()));
        }

        @Override
        void seek(KeyBoundary from, @Nullable KeyBoundary to) {
            start = from;
            end = to;
            nextFrame = frameOf(from);
            rowsLeft = 0;
        }

        @Override
        int advance(int depth) {
            int size = 0;
            while (size < prefixes.length && (rowsLeft > 0 || (size == 0 && readFrame()))) {
                if (end != null && !keyed.isBefore(row, end)) {
                    break;
                }
                if (start == null || !keyed.isBefore(row, start)) {
                    start = null;
                    prefixes[size] = keyed.word(row, depth);
                    references[size++] = row;
                }
                row += keyed.store().length(row);
                rowsLeft--;
            }
            return size;
        }

        @Override
        boolean keepsRows() {
            return false;
        }

        @Override
        void close() {
            memory.free(keyed.store().removePage(buffer));
        }

        private boolean readFrame() {
            if (nextFrame == frames.size()) {
                return false;
            }
            Frame frame = frames.get(nextFrame++);
            file.read(frame.position, keyed.store().page(buffer), 0, frame.bytes);
            row = buffer;
            rowsLeft = frame.rows;
            return true;
        }
    }
}
