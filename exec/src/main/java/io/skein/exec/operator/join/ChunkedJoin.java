package io.skein.exec.operator.join;

import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.runtime.buffer.BatchSpool;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Joins files that partitioning cannot shrink: it fills a table, passes the whole left side over it, and repeats. */
final class ChunkedJoin implements Operator {
    private final JoinSetup setup;
    private final FileScan left;
    private final FileScan right;
    private final RightSummary summary;
    private final boolean remembersLeft;

    private JoinTable table;
    private @Nullable TableProbe probe;
    private @Nullable RightRemainder remainder;

    /** The right batch that did not fit; at the end of the right side, none. */
    private Batch overflow = Batch.END;

    private boolean batchStarted;
    private boolean done;

    // What earlier tables found for each left batch, and the same with this table's findings.
    private BatchSpool earlier;
    private BatchSpool.Reader earlierReader;
    private BatchSpool later;

    ChunkedJoin(JoinSetup setup, FileScan left, FileScan right, RightSummary summary) {
        this.setup = setup;
        this.left = left;
        this.right = right;
        this.summary = summary;
        this.remembersLeft = setup.kind().testsLeft() || setup.kind().keepsUnmatchedLeft();
        this.table = setup.newTable(1);
        this.earlier = setup.newFile(LeftMatches.STATE_TYPES);
        this.earlierReader = earlier.reader();
        this.later = setup.newFile(LeftMatches.STATE_TYPES);
    }

    @Override
    public Batch next() {
        while (!done) {
            if (probe == null && !fillTable()) {
                return Batch.PENDING;
            }
            Batch batch = remainder == null ? probe(Objects.requireNonNull(probe)) : remainder.next();
            if (!batch.isEnd()) {
                return batch;
            }
            if (remainder == null && setup.kind().tracksRight()) {
                remainder = new RightRemainder(setup, table);
            } else {
                endPass();
            }
        }
        return Batch.END;
    }

    @Override
    public void close() {
        table.close();
        earlier.close();
        later.close();
    }

    /** Returns false if it has to yield first. */
    private boolean fillTable() {
        TableShare share = table.share(0);
        Batch batch = overflow.hasRows() ? overflow : right.next();
        while (batch.hasRows() && share.tryAdd(batch, setup.rightKeys())) {
            batch = right.next();
        }
        overflow = batch;
        if (batch.isPending()) {
            return false;
        }
        table.buildAlone();
        probe = new TableProbe(setup, table, summary);
        return true;
    }

    private Batch probe(TableProbe current) {
        Batch joined = current.next();
        while (joined.isEnd()) {
            if (batchStarted && remembersLeft && overflow.hasRows()) {
                later.append(current.matches().save());
            }
            Batch batch = left.next();
            batchStarted = batch.hasRows();
            if (!batchStarted) {
                return batch;
            }
            current.start(batch, overflow.isEnd());
            if (earlier.rows() > 0) {
                current.matches().restore(earlierReader.next());
            }
            joined = current.next();
        }
        return joined;
    }

    private void endPass() {
        done = overflow.isEnd();
        table.close();
        table = setup.newTable(1);
        probe = null;
        remainder = null;
        left.close();
        earlier.close();
        earlier = later;
        earlierReader = earlier.reader();
        later = setup.newFile(LeftMatches.STATE_TYPES);
    }
}
