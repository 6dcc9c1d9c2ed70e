package io.skein.exec.source.csv;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.host.HeapAllowance;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.exec.runtime.buffer.BatchCodec;
import io.skein.exec.runtime.schedule.Job;
import io.skein.exec.runtime.schedule.Task;
import io.skein.exec.source.file.ByteSink;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes rows as COPY TO does. Workers print copies of the rows side by side, and the caller writes their text in order. */
public final class CopyWriter {
    private static final int BUFFER_BYTES = 64 << 10;

    /** Rows of about so many bytes are worth a task. */
    private static final int PIECE_BYTES = 128 << 10;

    /** A larger batch is printed by the caller, since copies of it would take too much heap. */
    private static final int LARGEST_COPIED_BATCH = 4 * PIECE_BYTES;

    /** A piece holds rows and their text, in arrays that double as they grow. */
    private static final long PIECE_HEAP_BYTES = 2L * (PIECE_BYTES + LARGEST_COPIED_BATCH + CopyLines.MOST_BYTES);

    /** The caller copies every row and writes all the text, so it cannot keep more workers busy than this. */
    private static final int MOST_WORKERS = 8;

    private final ByteSink output;
    private final CopyFormat format;
    private final List<SqlType> types;
    private final Supplier<CopyLines> newLines;
    private final @Nullable CharsetEncoder encoder;
    private final Queue<Printing> printing = new ArrayDeque<>();
    private Piece filling;

    /** Copies of some rows, and their text. */
    private final class Piece {
        final Batch rows = Batch.of(types);
        final CopyLines lines = newLines.get();
        long bytes;
        int printed;
    }

    private static final class Printing extends Task {
        final Job job;
        final Piece piece;

        Printing(Job job, Piece piece) {
            super(job);
            this.job = job;
            this.piece = piece;
        }

        @Override
        protected boolean step() {
            piece.printed = piece.lines.print(piece.rows, 0);
            return true;
        }

        /** The caller helps with the statement's tasks meanwhile. */
        Piece await() {
            while (!isDone()) {
                job.helpUntilWoken();
            }
            // A task that has failed is done too.
            job.checkCancelled();
            return piece;
        }
    }

    public CopyWriter(ByteSink output, CopyFormat format, List<SqlType> types, BitSet alwaysQuoted, Zone zone) {
        this.output = output;
        this.format = format;
        this.types = types;
        this.newLines = () -> new CopyLines(format, types, alwaysQuoted, zone);
        this.encoder = encoder(format.encoding());
        this.filling = new Piece();
    }

    /** Writes the header and every batch up to the end, commits the output, and returns the number of rows. */
    public long write(List<String> names, Supplier<Batch> batches) {
        return write(names, batches, this::writeDirectly);
    }

    /** The same, with the help of up to so many of a job's workers. */
    public long write(List<String> names, Supplier<Batch> batches, Job job, int workers) {
        try (HeapAllowance.Lease heap = HeapAllowance.WORKERS.lease()) {
            // With two pieces for each worker, one waits for it while the caller writes the other.
            int pieces = heap.take(2 * Math.min(workers, MOST_WORKERS), PIECE_HEAP_BYTES);
            return pieces == 0 ? write(names, batches) : write(names, batches, batch -> add(batch, job, pieces));
        } finally {
            Job.stopAll(List.copyOf(printing));
        }
    }

    private long write(List<String> names, Supplier<Batch> batches, Consumer<Batch> writer) {
        if (format.header() != CopyFormat.Header.NONE) {
            filling.lines.printHeader(names);
        }
        long rows = 0;
        for (Batch batch = batches.get(); batch.hasRows(); batch = batches.get()) {
            writer.accept(batch);
            rows += batch.size();
        }
        writeWaitingRows();
        output.commit();
        return rows;
    }

    private static @Nullable CharsetEncoder encoder(@Nullable Charset encoding) {
        if (encoding == null || encoding.equals(StandardCharsets.UTF_8)) {
            return null;
        }
        if (!encoding.canEncode()) {
            throw SqlError.unsupported("writing the encoding " + encoding);
        }
        return encoding.newEncoder();
    }

    private void add(Batch batch, Job job, int pieces) {
        long bytes = BatchCodec.SELF_CONTAINED.size(batch, 0, batch.size());
        if (bytes > LARGEST_COPIED_BATCH) {
            writeWaitingRows();
            writeDirectly(batch);
            return;
        }
        filling.rows.append(batch, 0, batch.size());
        filling.bytes += bytes;
        if (filling.bytes >= PIECE_BYTES || filling.rows.size() >= Batch.MAX_ROWS) {
            Printing task = new Printing(job, filling);
            printing.add(task);
            task.start();
            filling = printing.size() > pieces ? writeOldest() : new Piece();
        }
    }

    private void writeDirectly(Batch batch) {
        print(filling.lines, batch, 0);
    }

    private void writeWaitingRows() {
        while (!printing.isEmpty()) {
            writeOldest();
        }
        writeAndEmpty(filling);
    }

    /** Returns the piece, for more rows. */
    private Piece writeOldest() {
        Piece piece = printing.element().await();
        printing.remove();
        writeAndEmpty(piece);
        return piece;
    }

    private void writeAndEmpty(Piece piece) {
        print(piece.lines, piece.rows, piece.printed);
        flush(piece.lines.text());
        piece.rows.reset(0);
        piece.bytes = 0;
        piece.printed = 0;
    }

    /** Prints the rows from this one on, and writes the text whenever there is enough of it. */
    private void print(CopyLines lines, Batch batch, int from) {
        for (int row = from; row < batch.size(); ) {
            row = lines.print(batch, row);
            if (lines.text().length() >= BUFFER_BYTES) {
                flush(lines.text());
            }
        }
    }

    private void flush(TextBuffer text) {
        if (encoder == null) {
            output.write(text.data(), text.length());
        } else {
            writeEncoded(encoder, CharBuffer.wrap(text.toString()));
        }
        text.clear();
    }

    /** The encoder keeps its state between calls, so that a byte order mark is written once. */
    private void writeEncoded(CharsetEncoder to, CharBuffer characters) {
        ByteBuffer bytes = ByteBuffer.allocate(BUFFER_BYTES);
        while (characters.hasRemaining()) {
            if (to.encode(characters, bytes.clear(), false).isError()) {
                throw SqlState.UNTRANSLATABLE_CHARACTER.error(
                        "character \"%c\" has no equivalent in encoding \"%s\"",
                        Character.codePointAt(characters, 0), to.charset());
            }
            output.write(bytes.array(), bytes.position());
        }
    }
}
