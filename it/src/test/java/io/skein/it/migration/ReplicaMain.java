package io.skein.it.migration;

import java.io.EOFException;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** The JVM that holds Skein. It runs the statements of a {@link ReplicaProcess}, while a reader checks the {@link Ledger}. */
final class ReplicaMain {
    /** The exit status after the reader has found a fault. */
    static final int CONTRADICTED = 3;

    private static final String STAMPED_TABLES = """
            SELECT format('%I.%I', table_schema, table_name)
            FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
            WHERE column_name = 'stamp' AND table_type = 'BASE TABLE' ORDER BY 1
            """;

    /** A table or a schema may be renamed or dropped between listing it and reading it. */
    private static final Set<String> GONE = Set.of("42P01", "3F000");

    private static final AtomicLong READS = new AtomicLong();

    /**
     * The outcome of a statement: an answer or a failure.
     *
     * @param reads how many queries the reader has checked since the last reply
     */
    record Reply(Answer answer, SQLException failure, long reads) implements Serializable {}

    private ReplicaMain() {}

    public static void main(String[] arguments) throws IOException, ClassNotFoundException, SQLException {
        ObjectOutputStream replies = new ObjectOutputStream(System.out);
        replies.flush();
        ObjectInputStream requests = new ObjectInputStream(System.in);
        Connection connection = DriverManager.getConnection(arguments[0]);
        new Thread(() -> keepReading(arguments[0]), "reader").start();
        try {
            while (true) {
                replies.writeObject(reply(connection, (String) requests.readObject()));
                replies.reset();
                replies.flush();
            }
        } catch (EOFException testHasEnded) {
            Runtime.getRuntime().halt(0);
        }
    }

    private static Reply reply(Connection connection, String sql) {
        try {
            return new Reply(Answer.of(connection, sql), null, READS.getAndSet(0));
        } catch (SQLException e) {
            SQLException failure = new SQLException(e.getMessage() + ", in " + sql, e.getSQLState());
            failure.setStackTrace(e.getStackTrace());
            return new Reply(null, failure, 0);
        }
    }

    private static void keepReading(String url) {
        try (Connection connection = DriverManager.getConnection(url)) {
            while (true) {
                read(connection);
                Thread.sleep(15);
            }
        } catch (SQLException | InterruptedException | RuntimeException | AssertionError fault) {
            fault.printStackTrace();
            Runtime.getRuntime().halt(CONTRADICTED);
        }
    }

    private static void read(Connection connection) throws SQLException {
        List<String> tables = Answer.of(connection, STAMPED_TABLES).firstColumn();
        try {
            List<String> contradictions =
                    Answer.of(connection, Ledger.contradictions(tables)).firstColumn();
            // If a table has joined meanwhile, the query has missed its rows.
            if (!contradictions.isEmpty()
                    && tables.equals(Answer.of(connection, STAMPED_TABLES).firstColumn())) {
                throw new AssertionError("a query of " + tables + " saw no single commit: " + contradictions);
            }
            READS.incrementAndGet();
        } catch (SQLException e) {
            if (!GONE.contains(e.getSQLState())) {
                throw e;
            }
        }
    }
}
