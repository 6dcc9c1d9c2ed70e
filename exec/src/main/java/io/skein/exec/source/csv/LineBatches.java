package io.skein.exec.source.csv;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.function.Environment;
import io.skein.core.vector.Batch;
import io.skein.exec.source.file.ByteSource;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Parses COPY's text format for one thread that is handed whole lines, as a PostgreSQL server sends them. */
public final class LineBatches {
    private static final int CHUNK_BYTES = 64 << 10;

    private final RecordParser parser;
    private final Consumer<Batch> sink;
    private RecordChunk chunk = chunkOf(CHUNK_BYTES);
    private int length;

    /** A batch lasts until the sink returns. */
    public LineBatches(List<ColumnDefinition> columns, Environment environment, Consumer<Batch> sink) {
        CopyFormat format = CopyOptions.format(Map.of(), true);
        CopyFile lines = new CopyFile(
                ByteSource.ofBytes("lines", new byte[0]), format, columns, new BitSet(), new BitSet(), Map.of());
        this.parser = new RecordParser(
                lines, FieldSplitter.of(format), new Rejects(format.rejectLimit()), environment, Batch.MAX_ROWS);
        this.sink = sink;
    }

    /** Takes a line with its line feed. */
    public void add(byte[] line) {
        if (line.length > chunk.capacity() - length) {
            flush();
            chunk = line.length > chunk.capacity() ? chunkOf(line.length) : chunk;
        }
        System.arraycopy(line, 0, chunk.bytes(), length, line.length);
        length += line.length;
    }

    /** Passes on the lines that have gathered. */
    public void flush() {
        chunk.seal(length);
        length = 0;
        try {
            for (parser.start(chunk); parser.hasNext(); ) {
                Batch batch = parser.next();
                if (batch.hasRows()) {
                    sink.accept(batch);
                }
            }
        } catch (BadLine bad) {
            throw bad.withoutLine();
        }
    }

    private static RecordChunk chunkOf(int capacity) {
        return new RecordChunk(capacity, growth -> {});
    }
}
