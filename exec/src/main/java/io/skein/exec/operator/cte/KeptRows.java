package io.skein.exec.operator.cte;

import io.skein.core.error.SqlError;
import io.skein.core.plan.Plan;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.CommonTableRows;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.runtime.buffer.BatchSpool;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a CTE's query has yielded so far. The reader that is furthest ahead runs the query on, so until that has
 * ended all readers must be on its strand. As in PostgreSQL, an error is raised only for a reader that gets to it.
 */
final class KeptRows implements CommonTableRows {
    private final Participant participant;
    private final List<SqlType> types;
    private final Operator query;
    private @Nullable BatchSpool rows;
    private @Nullable SqlError failure;
    private boolean ended;

    KeptRows(Plan query, Participant participant) {
        this.participant = participant;
        this.types = query.types();
        this.query = participant.operator(query);
    }

    @Override
    public Supplier<Batch> reader() {
        BatchSpool.Reader reader = rows().reader();
        return () -> read(reader);
    }

    /** Runs the query to its end or its error. Returns false if it has to wait. */
    boolean complete() {
        while (!ended) {
            if (!extend()) {
                return false;
            }
        }
        return true;
    }

    void throwIfFailed() {
        if (failure != null) {
            throw failure;
        }
    }

    /** Frees the rows, so that the query runs anew for the next reader. */
    void close() {
        query.close();
        if (rows != null) {
            rows.close();
            rows = null;
        }
        failure = null;
        ended = false;
    }

    private BatchSpool rows() {
        if (rows == null) {
            rows = participant.spool(types);
        }
        return rows;
    }

    private Batch read(BatchSpool.Reader reader) {
        Batch batch = reader.next();
        if (batch.isEnd() && !ended) {
            batch = extend() ? reader.next() : Batch.PENDING;
        }
        if (batch.isEnd()) {
            throwIfFailed();
        }
        return batch;
    }

    /** Keeps the query's next batch, or notes that there is none. Returns false if it has to wait. */
    private boolean extend() {
        BatchSpool spool = rows();
        try {
            Batch batch = query.next();
            spool.append(batch);
            ended = batch.isEnd();
            if (ended) {
                query.close();
            }
            return !batch.isPending();
        } catch (SqlError error) {
            // The query stays open: to the other participants of a partial one, closing would look like its end.
            participant.strand().checkCancelled();
            failure = error;
            ended = true;
            return true;
        }
    }
}
