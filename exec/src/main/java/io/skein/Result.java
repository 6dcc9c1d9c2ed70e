package io.skein;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.JavaNumbers;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import io.skein.exec.client.java.JavaClasses;
import io.skein.exec.client.java.RowReader;
import io.skein.exec.client.java.ValueReader;
import io.skein.exec.client.jdbc.base.Calls;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import io.skein.exec.command.Prepared;
import io.skein.exec.session.StatementResult;
import io.skein.exec.source.csv.CopyFormat;
import io.skein.exec.source.csv.CopyOptions;
import io.skein.exec.source.csv.CopyWriter;
import io.skein.exec.source.file.ByteSink;
import java.io.OutputStream;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The rows of a query, one batch of columns at a time. Columns and rows count from 0. Arrays and lists are the caller's
 * to keep, and have one element for each row of the current batch.
 *
 * <pre>{@code
 * try (Result result = session.query("SELECT quantity FROM sales")) {
 *     while (result.nextBatch()) {
 *         for (long quantity : result.longs(0)) {
 *             total += quantity;
 *         }
 *     }
 * }
 * }</pre>
 */
public final class Result implements AutoCloseable {
    private final Session session;
    private final Prepared statement;
    private final StatementResult source;
    private final Zone zone;
    private final Batch none;
    private Batch batch;
    private boolean begun;
    private volatile boolean closed;

    Result(Session session, Prepared statement, StatementResult source, Zone zone) {
        this.session = session;
        this.statement = statement;
        this.source = source;
        this.zone = zone;
        this.none = Batch.of(source.columnTypes());
        this.batch = none;
    }

    /** The columns, each with the class that its type has by default. */
    public List<Column> columns() {
        return IntStream.range(0, none.width()).mapToObj(this::describe).toList();
    }

    /**
     * Moves to the first or the next batch, which has at least one row.
     *
     * @return false at the end
     */
    public boolean nextBatch() throws SQLException {
        begun = true;
        return read(() -> fetch().hasRows());
    }

    /**
     * Writes a header and the batches that have not been read yet as {@code COPY} writes CSV. The stream stays open.
     *
     * @return how many rows it wrote
     */
    public long writeCsv(OutputStream target) throws SQLException {
        begun = true;
        CopyFormat csv = CopyOptions.format(Map.of("format", "csv", "header", "true"), false);
        return read(() -> new CopyWriter(ByteSink.ofStream(target), csv, source.columnTypes(), new BitSet(), zone)
                .write(source.columnNames(), this::fetch));
    }

    /** How many rows the statement inserted, updated or deleted. */
    public long updateCount() {
        return source.updateCount();
    }

    /** What the statement warned of. */
    public List<String> warnings() {
        return Lists.map(source.warnings(), SqlError::message);
    }

    /** How many rows the current batch has: none before the first and after the last. */
    public int size() {
        return batch.size();
    }

    /** Whether each row of a column is NULL. */
    public boolean[] nulls(int column) throws SQLException {
        return read(() -> Arrays.copyOf(vector(column).nulls(), size()));
    }

    /** A column of any integer type. NULL is 0: {@link #nulls} tells the two apart. */
    public long[] longs(int column) throws SQLException {
        return read(() -> {
            if (!type(column).kind().isInteger()) {
                throw ValueReader.mismatch(type(column), "long", place(column));
            }
            LongVector vector = (LongVector) vector(column);
            long[] values = Arrays.copyOf(vector.values(), size());
            for (int row = 0; vector.hasNulls() && row < values.length; row++) {
                values[row] = vector.isNull(row) ? 0 : values[row];
            }
            return values;
        });
    }

    /** A column of any number type, as the nearest doubles. NULL is 0: {@link #nulls} tells the two apart. */
    public double[] doubles(int column) throws SQLException {
        return read(() -> {
            Vector vector = vector(column);
            if (!Number.class.isAssignableFrom(type(column).javaClass())) {
                throw ValueReader.mismatch(type(column), "double", place(column));
            }
            double[] values = new double[size()];
            for (int row = 0; row < values.length; row++) {
                values[row] = vector.isNull(row) ? 0 : JavaNumbers.nearestDouble(vector, row);
            }
            return values;
        });
    }

    /**
     * A column as objects, with null for NULL.
     *
     * @param type one that suits the column, as the {@linkplain io.skein package} lists, or {@code Object} for its default
     */
    public <T> List<T> values(int column, Class<T> type) throws SQLException {
        return read(() -> {
            Vector vector = vector(column);
            ValueReader reader = new ValueReader(type(column), type, zone, place(column));
            Class<T> boxed = JavaClasses.boxed(type);
            List<T> values = new ArrayList<>(size());
            for (int row = 0; row < size(); row++) {
                values.add(boxed.cast(reader.read(vector, row)));
            }
            return values;
        });
    }

    /**
     * The rows of the batch as records. Each component takes the column of its name, whatever the case and the
     * underscores, so {@code orderId} takes {@code order_id}. Other columns are ignored. For a class that is no record,
     * the result must have one column, and these are its {@link #values}.
     */
    public <T> List<T> rows(Class<T> type) throws SQLException {
        if (!type.isRecord() && none.width() == 1) {
            return values(0, type);
        }
        return read(() -> new RowReader<>(type, source.columnNames(), source.columnTypes(), zone).read(batch));
    }

    /** Stops the statement and frees what it holds. Any thread may call it; closing again does nothing. */
    @Override
    public void close() throws SQLException {
        closed = true;
        Calls.run(source::close);
    }

    private Column describe(int column) {
        return new Column(source.columnNames().get(column), type(column).javaClass());
    }

    private Batch fetch() {
        return session.exclusively(() -> {
            batch = none;
            session.watch(statement);
            Batch next = source.next();
            batch = next.hasRows() ? next : none;
            return next;
        });
    }

    private <T> T read(Supplier<T> reading) throws SQLException {
        if (closed) {
            throw SqlExceptions.from(Calls.closed("result"));
        }
        if (!begun) {
            throw SqlExceptions.of(SqlState.INVALID_CURSOR_STATE, "expected nextBatch before a batch is read");
        }
        return Calls.get(reading);
    }

    private Vector vector(int column) {
        return batch.column(checked(column));
    }

    private SqlType type(int column) {
        return source.columnTypes().get(checked(column));
    }

    private String place(int column) {
        return "column \"" + source.columnNames().get(column) + '"';
    }

    private int checked(int column) {
        if (column < 0 || column >= none.width()) {
            throw new IndexOutOfBoundsException(
                    "expected a column from 0 to %d, but got %d".formatted(none.width() - 1, column));
        }
        return column;
    }
}
