package io.skein.exec.source.parquet;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlError;
import io.skein.core.type.TextBuffer;
import io.skein.core.vector.Batch;
import io.skein.exec.runtime.schedule.Job;
import io.skein.exec.runtime.schedule.Task;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.RowGroup;

/** Turns the rows of one row group into its bytes, a column at a time, on whichever thread is free. */
final class GroupEncoding extends Task {
    final TextBuffer bytes = new TextBuffer();
    private final Job job;
    private final List<Batch> batches;
    private final List<Shredding> columns;
    private final CompressionCodec codec;
    private final Codecs codecs = new Codecs();
    private final List<ColumnMetaData> chunks = new ArrayList<>();
    private final int rows;
    private int next;

    GroupEncoding(Job job, List<Batch> batches, List<Shredding> columns, CompressionCodec codec) {
        super(job);
        this.job = job;
        this.batches = batches;
        this.columns = columns;
        this.codec = codec;
        this.rows = batches.stream().mapToInt(Batch::size).sum();
    }

    @Override
    protected boolean step() {
        while (next < columns.size()) {
            checkCancelled();
            encode(columns.get(next));
            next++;
        }
        return true;
    }

    /** Waits for the bytes, and describes them as lying at an offset in the file. The caller helps with the statement's tasks meanwhile. */
    RowGroup awaitAt(long offset) {
        while (!isDone()) {
            job.helpUntilWoken();
        }
        job.checkCancelled();
        for (ColumnMetaData chunk : chunks) {
            chunk.data_page_offset += offset;
            chunk.dictionary_page_offset += offset;
        }
        return new RowGroup(
                Lists.map(chunks, chunk -> new ColumnChunk().setFile_offset(0).setMeta_data(chunk)),
                chunks.stream()
                        .mapToLong(ColumnMetaData::getTotal_uncompressed_size)
                        .sum(),
                rows);
    }

    private void encode(Shredding column) {
        ChunkEncoder[] encoders = column.leaves().stream()
                .map(leaf -> new ChunkEncoder(leaf, rows))
                .toArray(ChunkEncoder[]::new);
        try {
            for (Batch batch : batches) {
                column.add(batch.column(next), batch.size(), encoders);
                batch.columns()[next] = null;
                Stream.of(encoders).forEach(ChunkEncoder::allowBreak);
            }
            for (int leaf = 0; leaf < encoders.length; leaf++) {
                chunks.add(encoders[leaf].write(column.paths().get(leaf), codec, codecs, bytes));
            }
        } catch (SqlError error) {
            throw error.in("column \"" + column.paths().get(0).get(0) + '"');
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
