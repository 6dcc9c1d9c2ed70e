package io.skein.exec.session;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.memory.SpillObserver;
import io.skein.core.setting.Setting;
import io.skein.core.vector.Batch;
import io.skein.exec.source.system.Activity;
import io.skein.exec.source.system.FlightEvents;
import io.skein.planner.sql.parse.Parser;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * What others may learn of a run's current statement, through {@code skein_queries} and Flight Recorder. To keep small
 * statements cheap its fields are plain, so another thread may read figures that are a moment old.
 */
public final class StatementWatch implements SpillObserver {
    private final StatementRun run;
    private final AtomicLong spilledBytes = new AtomicLong();
    private String text = "";
    private long rowsReturned;
    private long rowsWritten;
    private @Nullable SqlState failure;
    private FlightEvents.@Nullable Span span;

    StatementWatch(StatementRun run) {
        this.run = run;
    }

    public void begin(String statement) {
        text = statement;
        rowsReturned = 0;
        rowsWritten = 0;
        failure = null;
        spilledBytes.setPlain(0);
        span = FlightEvents.beginQuery();
    }

    String text() {
        return text;
    }

    /** For a statement that is only being described. */
    public void omitEvent() {
        span = null;
    }

    void returned(Batch rows) {
        rowsReturned += rows.hasRows() ? rows.size() : 0;
    }

    public void wrote(long rows) {
        rowsWritten += rows;
    }

    void failed(Throwable cause) {
        failure = SqlError.from(cause).state();
    }

    void end() {
        FlightEvents.Span timed = span;
        if (timed != null) {
            span = null;
            timed.finish(this::toQuery, rowsWritten, failure == null ? null : failure.code());
        }
    }

    @Override
    public void written(long bytes) {
        spilledBytes.addAndGet(bytes);
    }

    @Override
    public void closed(Path file, long bytes) {
        FlightEvents.spilled(this::toQuery, file, bytes);
    }

    Activity.Query toQuery() {
        return new Activity.Query(
                run.session().id(),
                run.environment().settings().get(Setting.APPLICATION_NAME),
                Parser.shown(text),
                run.session().isRunning(run),
                run.environment().statementStart(),
                run.job().progress().fraction(),
                rowsReturned,
                run.memoryBytes(),
                spilledBytes.get());
    }
}
