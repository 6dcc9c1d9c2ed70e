package io.skein.exec.source.csv;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.exec.source.file.TextInput;
import java.util.Arrays;
import java.util.function.LongConsumer;

/** Reads the records of loosely written CSV one by one. The fields of a record last until the next is read. */
public final class RecordCursor implements AutoCloseable {
    private static final int CHUNK_BYTES = 64 << 10;
    /** Far more than a table may have, and few enough that a line of delimiters cannot fill the heap. */
    private static final int MAX_FIELDS = 1 << 15;

    private final String name;
    private final ChunkReader reader;
    private final FieldSplitter splitter;
    private final RecordChunk chunk;
    private final Runnable beforeChunk;
    private int[] starts = new int[16];
    private int[] ends = new int[16];
    private boolean[] quoted = new boolean[16];
    private int width;
    private long chunkOffset;
    private long chunkLine;
    private int recordPosition;
    private int recordLine;

    /**
     * Reads a region of the text, and closes the text in the end.
     *
     * @param reserve is told of the memory that a long record needs
     * @param beforeChunk may throw, to cancel the reading
     */
    public RecordCursor(
            TextInput text, RecordRange region, Dialect dialect, LongConsumer reserve, Runnable beforeChunk) {
        this.name = text.name();
        this.splitter = new LooseSplitter(dialect);
        this.reader = new ChunkReader(text, region.end() - region.start(), splitter);
        this.chunk = new RecordChunk(CHUNK_BYTES, reserve);
        this.beforeChunk = beforeChunk;
        this.chunkOffset = region.start();
        this.chunkLine = region.firstLine();
        try {
            text.skip(region.start());
        } catch (SqlError error) {
            text.close();
            throw error;
        }
    }

    public boolean next() {
        while (!splitter.hasRecord()) {
            if (!nextChunk()) {
                return false;
            }
        }
        recordPosition = splitter.position;
        recordLine = splitter.lines;
        width = 0;
        try {
            for (boolean more = true; more; width++) {
                if (width == starts.length) {
                    widen();
                }
                more = splitter.nextField();
                starts[width] = splitter.fieldStart;
                ends[width] = splitter.fieldStart + splitter.fieldLength;
                quoted[width] = splitter.fieldIsEscaped;
            }
        } catch (SqlError malformed) {
            throw malformed.in(place() + ", column " + (width + 1));
        }
        return true;
    }

    public int width() {
        return width;
    }

    public byte[] data() {
        return chunk.bytes();
    }

    public int start(int field) {
        return starts[field];
    }

    public int end(int field) {
        return ends[field];
    }

    public boolean isQuoted(int field) {
        return quoted[field];
    }

    /** Where the record starts in the text; after the last, where the region ends. */
    public long offset() {
        return chunkOffset + recordPosition;
    }

    /** The line on which the record starts, from 1. */
    public long line() {
        return chunkLine + recordLine;
    }

    public String place() {
        return name + ", line " + line();
    }

    @Override
    public void close() {
        reader.close();
    }

    private boolean nextChunk() {
        beforeChunk.run();
        chunkOffset += splitter.end;
        chunkLine += splitter.lines;
        recordPosition = 0;
        recordLine = 0;
        splitter.start(chunk.bytes(), 0);
        try {
            if (!reader.read(chunk)) {
                return false;
            }
            chunk.requireUtf8();
        } catch (BadLine bad) {
            throw bad.placedIn(name, chunkLine - 1);
        }
        splitter.start(chunk.bytes(), chunk.length());
        return true;
    }

    private void widen() {
        if (width == MAX_FIELDS) {
            throw SqlState.TOO_MANY_COLUMNS.error("a record has more than %d fields", MAX_FIELDS);
        }
        starts = Arrays.copyOf(starts, 2 * width);
        ends = Arrays.copyOf(ends, 2 * width);
        quoted = Arrays.copyOf(quoted, 2 * width);
    }
}
