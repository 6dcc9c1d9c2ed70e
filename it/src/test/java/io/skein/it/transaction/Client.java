package io.skein.it.transaction;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.StringJoiner;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A connection whose statements run on threads of their own, so that a test can see them wait. */
final class Client implements AutoCloseable {
    static final String WAITS = "waits";

    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(60);

    private final Connection connection;
    private final WaitProbe probe;
    private FutureTask<String> running = new FutureTask<>(() -> "");
    private Thread thread = new Thread(running);

    /** Asks the engine whether the statement on a thread is waiting for another transaction. */
    interface WaitProbe {
        boolean isWaiting(Thread thread) throws SQLException;
    }

    Client(Connection connection, WaitProbe probe) {
        this.connection = connection;
        this.probe = probe;
    }

    /** The rows, the update count or the SQLSTATE, as one line. */
    static String outcomeOf(Connection connection, String sql) {
        try (Statement statement = connection.createStatement()) {
            if (!statement.execute(sql)) {
                return "count " + Math.max(0, statement.getUpdateCount());
            }
            ResultSet rows = statement.getResultSet();
            StringJoiner lines = new StringJoiner("; ").setEmptyValue("none");
            while (rows.next()) {
                StringJoiner values = new StringJoiner(",");
                for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
                    values.add(rows.getString(column));
                }
                lines.add(values.toString());
            }
            return lines.toString();
        } catch (SQLException error) {
            return "error " + error.getSQLState();
        }
    }

    void start(String sql) {
        running = new FutureTask<>(() -> outcomeOf(connection, sql));
        thread = new Thread(running);
        thread.setDaemon(true);
        thread.start();
    }

    /** The outcome of the running statement, or, if that is what the caller looks for, {@link #WAITS} once it does. */
    String outcome(boolean mayWait) throws SQLException, InterruptedException, ExecutionException {
        long deadline = System.nanoTime() + PATIENCE_NANOS;
        while (System.nanoTime() - deadline < 0) {
            try {
                return running.get(2, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillRunning) {
                if (mayWait && probe.isWaiting(thread)) {
                    return WAITS;
                }
            }
        }
        return "never ends";
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
