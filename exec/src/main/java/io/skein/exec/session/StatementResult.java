package io.skein.exec.session;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.memory.MappedFile;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Bytes;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a statement gave: a count of rows written, rows to read, or both. */
public final class StatementResult implements AutoCloseable {
    private final Description description;
    private final long updateCount;
    /** Not null if there is something to free after the last row. */
    private final @Nullable StatementRun run;

    private final long statement;
    private final Supplier<Batch> source;
    private List<SqlError> warnings = List.of();
    private @Nullable Batch first;
    private volatile boolean ended;

    private StatementResult(
            Description description, long updateCount, @Nullable StatementRun run, Supplier<Batch> source) {
        this.description = description;
        this.updateCount = updateCount;
        this.run = run;
        this.statement = run == null ? 0 : run.number();
        this.source = source;
    }

    public static StatementResult ofCount(long updateCount) {
        return new StatementResult(Description.NO_ROWS, updateCount, null, () -> Batch.END);
    }

    public static StatementResult ofWarnings(List<String> warnings) {
        StatementResult result = ofCount(0);
        result.warnings = Lists.map(warnings, text -> SqlState.WARNING.error("%s", text));
        return result;
    }

    public static StatementResult ofText(List<String> columnNames, List<List<String>> rows) {
        Description description = Description.ofText(columnNames);
        Batch batch = Batch.of(description.columnTypes());
        batch.reset(rows.size());
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < batch.width(); column++) {
                batch.column(column).set(row, Bytes.utf8(rows.get(row).get(column)));
            }
        }
        StatementResult result = new StatementResult(description, 0, null, () -> Batch.END);
        result.first = batch.withSize(rows.size());
        return result;
    }

    /** Takes the first rows now, so that most errors are the statement's rather than its reader's. */
    public static StatementResult ofRows(
            Description description, long updateCount, StatementRun run, Supplier<Batch> source) {
        StatementResult result = new StatementResult(description, updateCount, run, source);
        result.first = source.get();
        run.watch().returned(result.first);
        return result;
    }

    public boolean returnsRows() {
        return description.returnsRows();
    }

    public List<String> columnNames() {
        return description.columnNames();
    }

    public List<SqlType> columnTypes() {
        return description.columnTypes();
    }

    public Description description() {
        return description;
    }

    /** Its warnings and notices. */
    public List<SqlError> warnings() {
        return warnings;
    }

    public void addWarnings(List<SqlError> more) {
        if (!more.isEmpty()) {
            warnings = Lists.concat(warnings, more);
        }
    }

    public long updateCount() {
        return updateCount;
    }

    public boolean holdsRun() {
        return run != null;
    }

    /** The next rows, or {@link Batch#END}. They last until the next call, or until the statement is run again. */
    public Batch next() {
        Batch batch = first;
        first = null;
        if (batch != null && batch.hasRows()) {
            return batch;
        }
        return run == null || ended ? Batch.END : run.session().gate().call(() -> fetch(run));
    }

    /** Stops the statement and frees what it holds. Any thread may call it. */
    @Override
    public void close() {
        if (run == null || ended) {
            return;
        }
        if (run.session().isRunning(run) && run.serves(statement)) {
            run.job().fail(SqlState.QUERY_CANCELED.error("canceling statement because its result was closed"));
        }
        try {
            run.session().gate().discard(run, statement);
        } catch (RuntimeException failure) {
            throw SqlError.from(failure);
        } finally {
            ended = true;
        }
    }

    private Batch fetch(StatementRun from) {
        if (!from.serves(statement)) {
            throw SqlState.INVALID_CURSOR_STATE.error("the result is closed");
        }
        try {
            from.resume();
            Batch batch = read();
            from.watch().returned(batch);
            if (batch.isEnd()) {
                end(from);
            } else {
                from.pause();
            }
            return batch;
        } catch (RuntimeException | Error failure) {
            SqlError error = SqlError.from(failure);
            from.failed(error);
            boolean spoilsTransaction =
                    !ended && from.isInOpenTransaction() && error.state() != SqlState.INVALID_CURSOR_STATE;
            end(from);
            if (spoilsTransaction) {
                from.session().block().fail();
            }
            throw error;
        }
    }

    /** A data file may have been cut short while the application had the result. */
    private Batch read() {
        MappedFile.advanceRound();
        try {
            return source.get();
        } finally {
            MappedFile.raiseFault();
        }
    }

    private void end(StatementRun finished) {
        ended = true;
        finished.session().endStreaming(finished);
    }
}
