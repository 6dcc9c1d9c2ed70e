package io.skein.it.limit;

import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** In a JVM of its own, the application fills the heap again and again while its other threads use a database. */
@Timeout(300)
class FullHeapTest {
    /** {@code -DfullHeapRounds=100} looks harder. */
    private static final int ROUNDS = Integer.getInteger("fullHeapRounds", 2);

    private static final String TABLES = """
            CREATE TABLE accounts (id int PRIMARY KEY, balance int);
            INSERT INTO accounts SELECT g, 0 FROM generate_series(0, 9) g;
            CREATE TABLE entries (id serial PRIMARY KEY, note text); CREATE INDEX ON entries (note);
            CREATE TABLE numbers AS SELECT g FROM generate_series(1, 100000) g""";
    private static final String TRANSFER = """
            BEGIN; UPDATE accounts SET balance = balance + 1 WHERE id = 0; SAVEPOINT s;
            INSERT INTO entries (note) SELECT md5(random()::text) FROM generate_series(1, 50);
            UPDATE accounts SET balance = balance - 1 WHERE id = 1; COMMIT""";
    private static final String DEFINITIONS =
            "DROP TABLE IF EXISTS copy; CREATE TABLE copy AS TABLE numbers LIMIT 9000; CREATE INDEX ON copy (g)";
    private static final String QUERY = "SELECT count(DISTINCT md5(g::text)) FROM numbers";
    private static final String AUDIT = """
            SELECT sum(balance), 50 * max(balance) = (SELECT count(*) FROM entries),
                50 * max(balance) = (SELECT count(*) FROM (SELECT note FROM entries ORDER BY note LIMIT 1000000000) e)
            FROM accounts""";

    private static final Queue<Throwable> SURPRISES = new ConcurrentLinkedQueue<>();
    private static final AtomicLong TRANSFERS = new AtomicLong();
    private static volatile Object[] hog;
    private static volatile boolean over;

    @Test
    void aDatabaseInMemoryLosesNothing() throws Exception {
        survive("mem:full?threads=3");
    }

    @Test
    void aDurableDatabaseLosesNothing(@TempDir Path directory) throws Exception {
        survive(directory + "?threads=3");
    }

    private static void survive(String location) throws Exception {
        ChildJvm.run(
                FullHeapTest.class,
                "-Xmx64m",
                "-XX:TieredStopAtLevel=4",
                "-Dlocation=" + location,
                "-DfullHeapRounds=" + ROUNDS);
    }

    /** The child. */
    public static void main(String[] arguments) throws Exception {
        String url = "jdbc:skein:" + System.getProperty("location");
        try (Connection connection = DriverManager.getConnection(url)) {
            execute(connection, TABLES, TRANSFER, DEFINITIONS, QUERY, AUDIT);
            List<Thread> users = new ArrayList<>();
            for (String sql : List.of(TRANSFER, TRANSFER, DEFINITIONS, QUERY)) {
                Thread user = new Thread(() -> repeat(url, sql));
                user.setDaemon(true);
                user.start();
                users.add(user);
            }
            for (int round = ROUNDS; round > 0; round--) {
                Thread.sleep(300);
                fillHeap();
            }
            over = true;
            for (Thread user : users) {
                user.join(60_000);
                assertFalse(user.isAlive(), () -> "hangs at " + List.of(user.getStackTrace()));
            }
            SURPRISES.forEach(Throwable::printStackTrace);
            assertEquals(0, SURPRISES.size());
            execute(connection, "SET lock_timeout = '30s'", TRANSFER, DEFINITIONS, "ALTER TABLE accounts ADD x int");
            assertEquals(List.of("100000"), rows(connection, QUERY));
            audit(connection);
        }
        try (Connection again = DriverManager.getConnection(url)) {
            audit(again);
        }
    }

    private static void audit(Connection connection) throws SQLException {
        assertEquals(List.of("0 t t"), rows(connection, AUDIT));
        long stored = Long.parseLong(
                rows(connection, "SELECT max(balance) FROM accounts").get(0));
        assertTrue(stored >= TRANSFERS.get(), "a transfer that was reported as committed is missing");
    }

    /** After an error a user goes on with the same connection, except for every third error. */
    private static void repeat(String url, String sql) {
        Connection connection = null;
        for (int errors = 0; !over; errors++) {
            try {
                if (connection != null && errors % 3 == 0) {
                    connection.close();
                    connection = null;
                }
                connection = connection == null ? DriverManager.getConnection(url) : connection;
                execute(connection, "ROLLBACK");
                while (!over) {
                    execute(connection, sql);
                    TRANSFERS.addAndGet(sql.equals(TRANSFER) ? 1 : 0);
                }
            } catch (SQLException | RuntimeException | Error failure) {
                note(failure);
            }
        }
        try {
            if (connection != null) {
                connection.close();
            }
        } catch (SQLException failure) {
            note(failure);
        }
    }

    private static void note(Throwable failure) {
        try {
            Throwable root = failure;
            while (root.getCause() != null && !(root instanceof LinkageError)) {
                root = root.getCause();
            }
            if (!(root instanceof OutOfMemoryError) && SURPRISES.size() < 5) {
                SURPRISES.add(failure);
            }
        } catch (OutOfMemoryError full) {
            // A lasting fault shows again when the heap has room.
        }
    }

    private static void fillHeap() {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(500);
        while (System.nanoTime() - end < 0) {
            for (int size = 1 << 16; size > 0; size /= 16) {
                try {
                    while (true) {
                        hog = new Object[] {hog, new byte[size]};
                    }
                } catch (OutOfMemoryError full) {
                    // Smaller pieces fill the gaps.
                }
            }
        }
        hog = null;
    }
}
