package io.skein.it.session;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.skein.it.postgres.PostgresServer;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Time-outs, and sessions that watch and end each other. PostgreSQL runs each test too, which shows that it is right. */
@Timeout(120)
@ParameterizedClass
@ValueSource(strings = {"skein", "postgres"})
class SessionControlTest {
    private final List<Connection> connections = new ArrayList<>();

    @Parameter
    String engine;

    private String url;
    private Connection admin;
    private Connection user;
    private String pid;

    @BeforeEach
    void open() throws SQLException {
        url = engine.equals("skein")
                ? "jdbc:skein:mem:sessionControl?keep_open=false"
                : PostgresServer.shared().createDatabase();
        admin = connect();
        user = connect();
        pid = pidOf(user);
        execute(admin, "CREATE TABLE t (id int PRIMARY KEY, v int); INSERT INTO t VALUES (1, 0)");
    }

    @AfterEach
    void close() throws SQLException {
        for (Connection connection : connections) {
            connection.close();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE t SET v = 2",
                "SELECT * FROM t FOR SHARE",
                "INSERT INTO t VALUES (2, 0)",
                "ALTER TABLE t ADD w int",
                "CREATE TABLE u (i int)"
            })
    void lockTimeoutEndsEachKindOfWait(String sql) throws SQLException {
        execute(admin, "BEGIN; UPDATE t SET v = 1; INSERT INTO t VALUES (2, 0); CREATE TABLE u (i int)");
        execute(user, "SET lock_timeout = '20ms'", "SELECT pg_sleep(0.03)");

        assertFails("55P03", () -> execute(user, sql));

        assertEquals(List.of("1 0"), rows(user, "TABLE t"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"idle_in_transaction_session_timeout 25P03", "transaction_timeout 25P04"})
    void aForgottenTransactionIsEnded(String settingAndState) throws Exception {
        String[] parts = settingAndState.split(" ", -1);
        assumeTrue(parts[1].equals("25P03")
                || Integer.parseInt(rows(user, "SHOW server_version_num").get(0)) >= 170_000);
        execute(user, "SET " + parts[0] + " = '500ms'", "BEGIN; UPDATE t SET v = 7");

        assertEquals(List.of("1"), rows(admin, "UPDATE t SET v = v + 1 RETURNING v"));

        assertFails(parts[1], () -> execute(user, "SELECT 1"));
        assertTrue(user.isClosed());
    }

    @Test
    void theIdleTimeoutSparesARunningStatementAndASessionWithoutATransaction() throws Exception {
        execute(user, "SET idle_in_transaction_session_timeout = '20ms'", "BEGIN; SELECT pg_sleep(0.3); COMMIT");
        execute(admin, "SELECT pg_sleep(0.3)");

        assertTrue(user.isValid(0));
    }

    @Test
    void anIdleSessionIsEnded() throws Exception {
        execute(user, "SET idle_session_timeout = '20ms'");

        awaitActivity("count(*)", "0");

        assertFails("57P05", () -> execute(user, "SELECT 1"));
    }

    @Test
    void askingWhetherAConnectionIsValidCountsAsActivity() throws Exception {
        String before = rows(admin, "SELECT clock_timestamp()::text").get(0);
        execute(admin, "SELECT pg_sleep(0.01)");

        assertTrue(user.isValid(0));

        awaitActivity("state_change > '" + before + "'", "t");
    }

    @Test
    void terminatingAnIdleSessionFreesWhatItHolds() throws SQLException {
        execute(user, "CREATE TEMP TABLE scratch (i int)", "BEGIN; UPDATE t SET v = 7");

        assertEquals(List.of("t"), rows(admin, "SELECT pg_terminate_backend(" + pid + ", 60000)"));

        assertEquals(List.of("0"), rows(admin, "SELECT v FROM t FOR UPDATE NOWAIT"));
        assertEquals(List.of("f"), rows(admin, "SELECT pg_terminate_backend(" + pid + ")"));
        assertFalse(user.isClosed());
        user.prepareStatement("TABLE t").close();
        assertFalse(user.isValid(0));
        assertTrue(user.isClosed());
    }

    @Test
    void terminatingStopsARunningStatement() throws Exception {
        Future<String> sleep = start(user, "SELECT pg_sleep(100)");
        awaitActivity("state, wait_event_type, wait_event, query", "active Timeout PgSleep SELECT pg_sleep(100)");

        execute(admin, "SELECT pg_terminate_backend(" + pid + ")");

        assertEquals("57P01", sleep.get());
        assertFails("08003", () -> execute(user, "SELECT 1"));
    }

    @Test
    void aSessionCanCancelAndTerminateItself() throws SQLException {
        assertFails("57014", () -> execute(user, "SELECT pg_cancel_backend(pg_backend_pid())"));
        assertFails("22003", () -> execute(user, "SELECT pg_terminate_backend(pg_backend_pid(), -1)"));
        assertFails("57P01", () -> execute(user, "SELECT pg_terminate_backend(pg_backend_pid())"));
        assertFalse(user.isValid(0));
    }

    @Test
    void theActivityFollowsASessionThroughItsStates() throws Exception {
        String columns = "state, wait_event, xact_start IS NULL, query";
        awaitActivity(columns, "idle ClientRead t SELECT pg_backend_pid()");
        user.setAutoCommit(false);
        execute(user, "TABLE t");
        awaitActivity(columns, "idle in transaction ClientRead f TABLE t");
        awaitActivity("xact_start <= query_start, query_start <= state_change, backend_type", "t t client backend");
        user.commit();
        awaitActivity(columns, "idle ClientRead t COMMIT");
        assertFails("22012", () -> execute(user, "SELECT 1 / v FROM t"));
        awaitActivity("state", "idle in transaction (aborted)");
        user.rollback();
        awaitActivity(columns, "idle ClientRead t ROLLBACK");
    }

    @Test
    void waitersShowWhoBlocksThem() throws Exception {
        Connection holder = connect();
        Connection first = connect();
        String holderPid = pidOf(holder);
        String firstPid = pidOf(first);
        String columns = "wait_event_type, wait_event, pg_blocking_pids(pid)";
        execute(holder, "BEGIN; UPDATE t SET v = 1");

        Future<String> firstUpdate = start(first, "UPDATE t SET v = 2");
        await(
                "SELECT " + columns + " FROM pg_stat_activity WHERE pid = " + firstPid,
                "Lock transactionid {" + holderPid + "}");
        Future<String> secondUpdate = start(user, "UPDATE t SET v = 3");
        awaitActivity(columns, "Lock tuple {" + firstPid + "}");
        execute(admin, "SELECT pg_cancel_backend(" + firstPid + ")");
        assertEquals("57014", firstUpdate.get());
        execute(holder, "COMMIT; BEGIN");
        assertEquals("done", secondUpdate.get());

        execute(holder, "UPDATE t SET v = 4");
        Future<String> alteration = start(user, "ALTER TABLE t ADD w int");
        awaitActivity(columns, "Lock relation {" + holderPid + "}");
        execute(holder, "COMMIT");
        assertEquals("done", alteration.get());
        awaitActivity("pg_blocking_pids(pid)", "{}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UPDATE", "SHARE"})
    void theNextInLineWaitsForARowsNewHolderOnlyIfTheirLocksConflict(String strength) throws Exception {
        String lock = "SELECT * FROM t FOR " + strength;
        Connection holder = connect();
        Connection first = connect();
        String firstPid = pidOf(first);
        execute(holder, "BEGIN; UPDATE t SET v = 1");
        execute(first, "BEGIN");
        Future<String> firstLock = start(first, lock);
        await("SELECT wait_event FROM pg_stat_activity WHERE pid = " + firstPid, "transactionid");
        Future<String> secondLock = start(user, lock);
        awaitActivity("wait_event_type", "Lock");

        execute(holder, "COMMIT");

        assertEquals("done", firstLock.get());
        if (strength.equals("UPDATE") && engine.equals("skein")) {
            // PostgreSQL lets both race for the row's new version.
            awaitActivity("wait_event, pg_blocking_pids(pid)", "transactionid {" + firstPid + "}");
        }
        if (strength.equals("UPDATE")) {
            execute(first, "COMMIT");
        }
        assertEquals("done", secondLock.get());
    }

    @Test
    void aResultKeepsItsDroppedConnectionOpen() throws Exception {
        ResultSet result = DriverManager.getConnection(url)
                .createStatement()
                .executeQuery("SELECT g FROM generate_series(1, 5000) g");
        execute(DriverManager.getConnection(url), "BEGIN; UPDATE t SET v = 7");
        collectUntilDone(start(user, "UPDATE t SET v = 1"));

        int count = 0;
        while (result.next()) {
            count++;
        }

        assertEquals(5000, count);
        result.getStatement().getConnection().close();
    }

    @Test
    void aConnectionThatIsDroppedLetsGoOnceItIsCollected() throws Exception {
        execute(DriverManager.getConnection(url), "BEGIN; UPDATE t SET v = 7");

        collectUntilDone(start(user, "UPDATE t SET v = v + 1"));

        assertEquals(List.of("1"), rows(admin, "SELECT v FROM t"));
    }

    private static void collectUntilDone(Future<String> statement) throws InterruptedException {
        while (!statement.isDone()) {
            System.gc();
            Thread.sleep(100);
        }
    }

    private Connection connect() throws SQLException {
        Connection connection = DriverManager.getConnection(url);
        connections.add(connection);
        return connection;
    }

    private void awaitActivity(String columns, String expected) throws Exception {
        await("SELECT " + columns + " FROM pg_stat_activity WHERE pid = " + pid, expected);
    }

    /** The test's time-out ends a wait that would never. */
    private void await(String query, String expected) throws Exception {
        while (!rows(admin, query).equals(List.of(expected))) {
            Thread.sleep(5);
        }
    }

    private static String pidOf(Connection connection) throws SQLException {
        return rows(connection, "SELECT pg_backend_pid()").get(0);
    }

    /** Runs a statement on another thread, to its SQLSTATE or to {@code done}. */
    private static Future<String> start(Connection connection, String sql) {
        FutureTask<String> task = new FutureTask<>(() -> {
            try {
                execute(connection, sql);
                return "done";
            } catch (SQLException failure) {
                return failure.getSQLState();
            }
        });
        new Thread(task).start();
        return task;
    }
}
