package io.skein;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import io.skein.exec.client.java.ValueWriter;
import io.skein.exec.client.jdbc.base.Calls;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import io.skein.exec.command.copy.RowFeed;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Loads rows into a table, as one {@code INSERT} whose rows come one by one: defaults, constraints, indexes and
 * partitions all apply, and nothing is loaded unless {@link #finish} succeeds. Any error ends the load.
 *
 * <pre>{@code
 * try (Appender rows = session.appender("sales")) {
 *     for (Sale sale : sales) {
 *         rows.add(sale.item()).add(sale.quantity()).endRow();
 *     }
 *     rows.finish();
 * }
 * }</pre>
 *
 * <p>Rows are checked in batches, so a call may report a constraint that an earlier row violates.
 */
public final class Appender implements AutoCloseable {
    private final Session session;
    private final RowFeed feed;
    private final ValueWriter[] writers;
    private final Batch batch;
    private final Vector[] vectors;
    private long rowsSent;
    private int row;
    private int column;
    private boolean ended;

    Appender(Session session, RowFeed feed) {
        this.session = session;
        this.feed = feed;
        this.writers = new ValueWriter[feed.types().size()];
        Arrays.setAll(
                writers,
                i -> new ValueWriter(
                        feed.types().get(i), "column \"" + feed.columnNames().get(i) + '"'));
        this.batch = Batch.of(feed.types());
        this.vectors = batch.columns();
        batch.reset(Batch.MAX_ROWS);
    }

    /** Gives the row's next column, which may be of any number type. */
    public Appender add(long value) throws SQLException {
        int next = nextColumn();
        try {
            writers[next].writeLong(value, vectors[next], row);
            return this;
        } catch (SqlError e) {
            throw failInRow(e);
        }
    }

    /** Gives the row's next column, which is {@code real} or {@code double precision}. */
    public Appender add(double value) throws SQLException {
        int next = nextColumn();
        try {
            writers[next].writeDouble(value, vectors[next], row);
            return this;
        } catch (SqlError e) {
            throw failInRow(e);
        }
    }

    /** Gives the row's next column, which is text. Without this, Java would pass a {@code char} as its number. */
    public Appender add(char value) throws SQLException {
        return add(String.valueOf(value));
    }

    /** Gives the row's next column: null, or an object of a class that the {@linkplain io.skein package} lists. */
    public Appender add(@Nullable Object value) throws SQLException {
        int next = nextColumn();
        try {
            writers[next].write(value, vectors[next], row);
            return this;
        } catch (SqlError e) {
            throw failInRow(e);
        }
    }

    /** Ends a row, which must have a value for each column. */
    public void endRow() throws SQLException {
        requireOpen();
        if (column != writers.length) {
            throw wrongCount(Integer.toString(column));
        }
        column = 0;
        if (++row == Batch.MAX_ROWS || batch.isHeavy()) {
            send();
        }
    }

    /**
     * Writes the rows and, unless the session is in a transaction, commits them.
     *
     * @return how many there are
     */
    public long finish() throws SQLException {
        requireOpen();
        if (column != 0) {
            throw failInRow(SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error("expected endRow before finish"));
        }
        if (row > 0) {
            send();
        }
        long rows = call(feed::finish);
        ended = true;
        return rows;
    }

    /**
     * Discards a load that has not ended. As with any statement that fails, a transaction must then be rolled back.
     *
     * @throws SQLException if that loses rows, so that a forgotten {@link #finish} does not go unnoticed
     */
    @Override
    public void close() throws SQLException {
        if (ended) {
            return;
        }
        long lost = rowsSent + row;
        if (lost > 0 || column > 0) {
            throw fail(SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                    "the appender was closed and its %d rows were discarded: expected finish before close", lost));
        }
        ended = true;
        Calls.run(feed::close);
    }

    private int nextColumn() throws SQLException {
        requireOpen();
        if (column == writers.length) {
            throw wrongCount("more before endRow");
        }
        return column++;
    }

    private void send() throws SQLException {
        call(() -> feed.add(batch.withSize(row)));
        rowsSent += row;
        row = 0;
        batch.reset(Batch.MAX_ROWS);
    }

    private long call(LongSupplier step) throws SQLException {
        try {
            return session.exclusively(step::getAsLong);
        } catch (SqlError e) {
            throw fail(e);
        }
    }

    private void requireOpen() throws SQLException {
        if (ended) {
            throw SqlExceptions.from(Calls.closed("appender"));
        }
    }

    private SQLException wrongCount(String given) {
        return failInRow(SqlState.DATA_EXCEPTION.error(
                "expected %d values for %s, but got %s", writers.length, feed.columnNames(), given));
    }

    private SQLException failInRow(SqlError error) {
        return fail(error.in("row " + (rowsSent + row + 1)));
    }

    private SQLException fail(SqlError error) {
        ended = true;
        feed.abandon();
        return SqlExceptions.from(error);
    }
}
