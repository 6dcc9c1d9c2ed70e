package io.skein.exec.client.jdbc;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.host.StackRoom;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Batch;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import io.skein.exec.client.jdbc.result.ResultColumns;
import io.skein.exec.command.Prepared;
import io.skein.exec.session.Description;
import java.lang.ref.Reference;
import java.sql.ParameterMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Statements that are parsed once and run many times. A batch is held as columns, which plain inserts take in one call. */
public final class SkeinPreparedStatement extends ParameterSetters {
    /** Building the operators that insert a batch at once takes as long as inserting about so many rows one by one. */
    private static final int FEW_ROWS = 16;

    private final StatementList commands;
    private final ParameterValues values;
    private final List<ParameterRows> batch = new ArrayList<>();

    /** The next batch is likely to be as long. */
    private int lastBatchRows;

    private @Nullable Described described;

    /** The statements' shapes, and what they depend on. */
    private record Described(List<Object> circumstances, List<Description> descriptions) {}

    SkeinPreparedStatement(SkeinConnection connection, StatementList commands) {
        super(connection);
        this.commands = commands;
        this.values = new ParameterValues(commands.parameterCount());
    }

    @Override
    void bind(int index, SqlType type, @Nullable Object datum) throws SQLException {
        values.set(slotOf(index), type, datum);
    }

    @Override
    void bindLong(int index, SqlType type, long value) throws SQLException {
        values.setLong(slotOf(index), type, value);
    }

    @Override
    void bindDouble(int index, SqlType type, double value) throws SQLException {
        values.setDouble(slotOf(index), type, value);
    }

    @Override
    SqlType wantedType(int index) throws SQLException {
        int slot = slotOf(index);
        values.set(slot, BuiltinTypes.UNKNOWN, null);
        return describe().stream()
                .flatMap(statement -> statement.parameterTypes().stream())
                .toList()
                .get(slot);
    }

    private int slotOf(int index) throws SQLException {
        requireOpen();
        int count = values.types().length;
        if (index < 1 || index > count) {
            throw SqlExceptions.outOfRange("parameter", index, count);
        }
        return index - 1;
    }

    @Override
    public void clearParameters() throws SQLException {
        requireOpen();
        values.clear();
    }

    @Override
    public boolean execute() throws SQLException {
        forgetResults();
        requireAllSet();
        run(commands, values.types(), values.datums());
        return getResultSet() != null;
    }

    @Override
    public ResultSet executeQuery() throws SQLException {
        execute();
        return expectRows();
    }

    @Override
    public long executeLargeUpdate() throws SQLException {
        execute();
        return expectCount();
    }

    @Override
    public void addBatch() throws SQLException {
        StackRoom.require();
        requireOpen();
        requireAllSet();
        if (batch.isEmpty() || !batch.get(batch.size() - 1).accepts(values)) {
            batch.add(new ParameterRows(values.types(), batch.isEmpty() ? lastBatchRows : 0));
        }
        batch.get(batch.size() - 1).add(values);
    }

    @Override
    public void clearBatch() throws SQLException {
        requireOpen();
        batch.clear();
    }

    @Override
    public long[] executeLargeBatch() throws SQLException {
        lastBatchRows = batch.stream().mapToInt(ParameterRows::size).sum();
        try {
            return runBatch(lastBatchRows, counts -> {
                int done = 0;
                for (ParameterRows rows : batch) {
                    if (tryInsertAll(rows)) {
                        Arrays.fill(counts, done, done + rows.size(), 1);
                    } else {
                        runOneByOne(rows, counts, done);
                    }
                    done += rows.size();
                }
            });
        } finally {
            batch.clear();
        }
    }

    private boolean tryInsertAll(ParameterRows rows) throws SQLException {
        try {
            return rows.size() > FEW_ROWS
                    && commands.statements().size() == 1
                    && !commands.returnKeys()
                    && starting(commands.statements().get(0)).tryInsertAll(rows.types(), rows.pieces(), millisLeft());
        } catch (SqlError e) {
            throw SqlExceptions.from(e, commands.sql());
        }
    }

    private void runOneByOne(ParameterRows rows, long[] counts, int first) throws SQLException {
        int next = first;
        for (Batch piece : rows.pieces()) {
            for (int row = 0; row < piece.size(); row++) {
                counts[next++] =
                        runForCount(commands, rows.types(), piece.row(row).toArray());
            }
        }
    }

    @Override
    public @Nullable ResultSetMetaData getMetaData() throws SQLException {
        return describe().stream()
                .filter(Description::returnsRows)
                .map(ResultColumns::new)
                .findFirst()
                .orElse(null);
    }

    @Override
    public ParameterMetaData getParameterMetaData() throws SQLException {
        return new ParameterTypes(describe().stream()
                .flatMap(statement -> statement.parameterTypes().stream())
                .toList());
    }

    /** Spring asks once for each NULL that it binds, so the answer is kept while it holds. */
    private List<Description> describe() throws SQLException {
        requireOpen();
        List<Object> circumstances = List.of(Arrays.asList(values.types().clone()), connection.meaningOfNames());
        if (described == null || !described.circumstances.equals(circumstances)) {
            described = new Described(circumstances, describeAfresh());
        }
        return described.descriptions;
    }

    /** Parameters that have no value yet get their type from the statement. */
    private List<Description> describeAfresh() throws SQLException {
        List<Description> descriptions = new ArrayList<>();
        int from = 0;
        for (Prepared statement : commands.statements()) {
            SqlType[] known = Arrays.stream(values.types(), from, from + statement.parameterCount())
                    .map(type -> Objects.requireNonNullElse(type, BuiltinTypes.UNKNOWN))
                    .toArray(SqlType[]::new);
            from += known.length;
            try {
                descriptions.add(statement.describe(known));
            } catch (SqlError e) {
                throw SqlExceptions.from(e, commands.sql());
            } finally {
                Reference.reachabilityFence(connection);
            }
        }
        return descriptions;
    }

    private void requireAllSet() throws SQLException {
        SqlType[] types = values.types();
        for (int i = 0; i < types.length; i++) {
            if (types[i] == null) {
                throw SqlExceptions.of(SqlState.INVALID_PARAMETER_VALUE, "no value was set for parameter %d", i + 1);
            }
        }
    }

    @Override
    public boolean execute(String sql, String @Nullable [] keyColumns) throws SQLException {
        throw takesNoText();
    }

    @Override
    public void addBatch(String sql) throws SQLException {
        throw takesNoText();
    }

    private static SQLException takesNoText() {
        return SqlExceptions.of(SqlState.WRONG_OBJECT_TYPE, "a prepared statement takes no further SQL text");
    }
}
