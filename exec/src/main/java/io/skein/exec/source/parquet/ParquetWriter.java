package io.skein.exec.source.parquet;

import io.skein.core.host.HeapAllowance;
import io.skein.core.host.HeapShare;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Vector;
import io.skein.core.vector.Words;
import io.skein.exec.runtime.schedule.Job;
import io.skein.exec.source.dataset.FormatWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.apache.parquet.format.ColumnOrder;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TypeDefinedOrder;
import org.apache.parquet.format.Util;

/** Writes a Parquet file. The caller gathers copies of the rows, workers encode a row group each, and the caller writes those in order. */
public final class ParquetWriter implements FormatWriter {
    private static final int GROUP_ROWS = 60 * Batch.MAX_ROWS;
    private static final long GROUP_BYTES = 32L * HeapShare.BATCH_BYTES;

    /** The caller copies every row, so it cannot keep more workers busy than this. */
    private static final int MOST_WORKERS = 8;

    private final List<String> names;
    private final List<SqlType> types;
    private final Consumer<TextBuffer> output;
    private final CompressionCodec codec;
    private final Job job;
    private final int workers;
    private final HeapAllowance.Lease heap = HeapAllowance.WORKERS.lease();
    private final List<SchemaElement> schema = new ArrayList<>();
    private final List<Shredding> columns = new ArrayList<>();
    private final List<RowGroup> groups = new ArrayList<>();
    private final Queue<GroupEncoding> encoding = new ArrayDeque<>();
    private List<Batch> waiting = new ArrayList<>();
    private long waitingBytes;
    private int waitingRows;
    private int leases;
    private long offset;

    private ParquetWriter(
            List<String> names,
            List<SqlType> types,
            Consumer<TextBuffer> output,
            CompressionCodec codec,
            Job job,
            int workers) {
        this.names = names;
        this.types = types;
        this.output = output;
        this.codec = codec;
        this.job = job;
        this.workers = Math.min(workers, MOST_WORKERS);
        write(new TextBuffer().append(ParquetFooter.MAGIC));
    }

    public static FormatWriter.Factory factory(String compression, Job job, int workers) {
        CompressionCodec codec = Codecs.named(compression);
        return (names, types, output) -> new ParquetWriter(names, types, output, codec, job, workers);
    }

    @Override
    public void add(Batch rows) {
        if (waiting.isEmpty()
                || waiting.get(waiting.size() - 1).size() + rows.size() > Batch.MAX_ROWS
                || waiting.get(waiting.size() - 1).isHeavy()) {
            Batch fresh = Batch.of(types);
            fresh.reset(Math.min(waitingRows, Batch.MAX_ROWS));
            waiting.add(fresh);
        }
        waiting.get(waiting.size() - 1).append(rows, 0, rows.size());
        waitingRows += rows.size();
        for (Vector column : rows.columns()) {
            waitingBytes += (Long.BYTES + 1L) * rows.size();
            for (int row = 0; column instanceof BytesVector strings && row < rows.size(); row++) {
                waitingBytes += strings.isNull(row) ? 0 : strings.lengths()[row];
            }
        }
        if (waitingRows >= GROUP_ROWS || waitingBytes >= GROUP_BYTES) {
            // Arrays that double hold up to twice their contents, and the encoded bytes come beside them.
            leases += heap.take(workers == 0 ? 0 : workers + 1 - leases, 3 * GROUP_BYTES);
            startGroup();
            writeGroupsBeyond(leases);
        }
    }

    @Override
    public long heldBytes() {
        return waitingBytes + encoding.size() * GROUP_BYTES;
    }

    @Override
    public void flush() {
        startGroup();
        writeGroupsBeyond(0);
        heap.close();
        leases = 0;
    }

    @Override
    public void finish() {
        flush();
        FileMetaData footer = new FileMetaData(
                        1,
                        schema,
                        groups.stream().mapToLong(RowGroup::getNum_rows).sum(),
                        groups)
                .setCreated_by("Skein")
                .setColumn_orders(Collections.nCopies(
                        columns.stream()
                                .mapToInt(column -> column.leaves().size())
                                .sum(),
                        ColumnOrder.TYPE_ORDER(new TypeDefinedOrder())));
        TextBuffer end = new TextBuffer();
        try {
            Util.writeFileMetaData(footer, Codecs.streamTo(end));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        int length = end.extend(Integer.BYTES);
        Words.putInt(end.data(), length, length);
        write(end.append(ParquetFooter.MAGIC));
    }

    @Override
    public void close() {
        Job.stopAll(List.copyOf(encoding));
        heap.close();
    }

    private void startGroup() {
        if (schema.isEmpty()) {
            schema.add(new SchemaElement("schema").setNum_children(names.size()));
            for (int column = 0; column < names.size(); column++) {
                columns.add(Shredding.of(
                        List.of(names.get(column)), types.get(column), greatestScale(column), 0, 0, schema, 0));
            }
        }
        if (waitingRows > 0) {
            GroupEncoding task = new GroupEncoding(job, waiting, columns, codec);
            encoding.add(task);
            task.start();
            waiting = new ArrayList<>();
            waitingRows = 0;
            waitingBytes = 0;
        }
    }

    /** A file has one scale for a column. Where the type states none, the rows of the first group decide. */
    private int greatestScale(int column) {
        int scale = 0;
        for (Batch batch : waiting) {
            for (int row = 0; batch.column(column) instanceof DecimalVector numbers && row < batch.size(); row++) {
                scale = numbers.isNull(row)
                        ? scale
                        : Math.max(
                                scale,
                                numbers.scale(row) == DecimalVector.WIDE
                                        ? numbers.numeric(row).value().scale()
                                        : numbers.scale(row));
            }
        }
        return scale;
    }

    private void writeGroupsBeyond(int kept) {
        while (encoding.size() > kept) {
            groups.add(encoding.element().awaitAt(offset));
            write(encoding.remove().bytes);
        }
    }

    private void write(TextBuffer bytes) {
        output.accept(bytes);
        offset += bytes.length();
    }
}
