package io.skein.exec.operator.join;

import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.runtime.buffer.BatchSpool;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads some spilled files as one input. The files are not its to delete. */
final class FileScan implements Operator {
    private final List<BatchSpool> files;
    private final Participant participant;
    private int nextFile;
    private BatchSpool.@Nullable Reader reader;

    FileScan(List<BatchSpool> files, Participant participant) {
        this.files = files;
        this.participant = participant;
    }

    long rows() {
        return files.stream().mapToLong(BatchSpool::rows).sum();
    }

    @Override
    public Batch next() {
        if (participant.shouldYield()) {
            return Batch.PENDING;
        }
        Batch batch = reader == null ? Batch.END : reader.next();
        while (batch.isEnd() && nextFile < files.size()) {
            reader = files.get(nextFile++).reader();
            batch = reader.next();
        }
        return batch;
    }

    @Override
    public void close() {
        nextFile = 0;
        reader = null;
    }
}
