package io.skein.exec.session;

import static io.skein.exec.session.WatchedDatabase.run;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.memory.Faults;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Errors of the JVM strike at chosen places, and leave the database whole and no lock held. */
@Timeout(120)
class HostErrorTest {
    private static final long SMALL_STACK = 256 << 10;

    @TempDir
    Path temporary;

    private WatchedDatabase database;
    private Connection other;

    @BeforeEach
    void open() throws SQLException {
        database = WatchedDatabase.inMemory(temporary, "2", "64MB");
        other = database.connect();
        run(other, "SET lock_timeout = '30s'; CREATE TABLE t (id int PRIMARY KEY, v int); INSERT INTO t VALUES (0, 0)");
    }

    @AfterEach
    void close() throws Exception {
        database.close();
    }

    @Test
    void aCommitThatFindsTheHeapFullAtAnyAllocationIsCompleted() throws SQLException {
        Connection writer = database.connect();
        Thread committer = Thread.currentThread();
        int point = 0;
        for (boolean struck = true; struck; point++) {
            run(other, "DROP TABLE t; CREATE TABLE t (id int PRIMARY KEY, v int); INSERT INTO t VALUES (0, 0)");
            run(writer, "BEGIN; INSERT INTO t SELECT g, 1 FROM generate_series(1, 200) g; UPDATE t SET v = v + 1");
            AtomicInteger left = new AtomicInteger(point);
            database.storage().inject(at -> {
                if (at == Faults.Point.ALLOCATION
                        && Thread.currentThread() == committer
                        && left.getAndDecrement() == 0) {
                    throw new OutOfMemoryError();
                }
                return false;
            });
            run(writer, "COMMIT");
            database.storage().inject(Faults.NONE);
            struck = left.get() < 0;

            assertEquals("201,401", run(other, "SELECT count(*), sum(v) FROM t"));
            assertEquals("201", run(other, "SELECT row_count FROM skein_tables"));
            assertEquals(
                    "",
                    run(
                            other,
                            "INSERT INTO t SELECT g FROM generate_series(0, 200) g ON CONFLICT DO NOTHING RETURNING id"));
        }
        assertTrue(point > 5, "the commit allocates");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anErrorForACommitThatStillTakesEffectSaysThatTheOutcomeIsUnknown(boolean autoCommit) throws SQLException {
        Connection writer = database.connect();
        writer.setAutoCommit(autoCommit);
        Thread committer = Thread.currentThread();
        Set<String> states = new HashSet<>();
        for (int point = 0; !states.contains("none"); point++) {
            run(other, "DROP TABLE t; CREATE TABLE t (id int PRIMARY KEY, v int)");
            AtomicInteger left = new AtomicInteger(point);
            database.storage().inject(at -> {
                if (at == Faults.Point.ALLOCATION
                        && Thread.currentThread() == committer
                        && left.getAndDecrement() <= 0) {
                    // A full heap ends the same way, but only after the commit has waited for room.
                    throw new StackOverflowError();
                }
                return false;
            });
            String state = "none";
            try {
                run(writer, "INSERT INTO t VALUES (1, 1)");
                if (!autoCommit) {
                    writer.commit();
                }
            } catch (SQLException failure) {
                state = failure.getSQLState();
            }
            database.storage().inject(Faults.NONE);
            states.add(state);
            // This waits for the writer's lock, which must go though the writer makes no further call.
            run(other, "CREATE INDEX ON t (v)");
            run(writer, "ROLLBACK");

            assertEquals(state.equals("54001") ? "0" : "1", run(other, "SELECT count(*) FROM t"), state);
        }
        assertEquals(Set.of("54001", "08007", "none"), states);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRunawayRecursionLeavesNoLock(boolean autoCommit) throws Exception {
        for (int padding = 0; padding < 10; padding++) {
            int frames = padding;
            Throwable thrown = onSmallStack(() -> {
                try (Connection connection = database.connect()) {
                    connection.setAutoCommit(autoCommit);
                    PreparedStatement update = connection.prepareStatement("UPDATE t SET v = v + 1 WHERE id = 0");
                    return below(frames, () -> recurse(update));
                }
            });

            assertInstanceOf(StackOverflowError.class, thrown);
            run(other, "UPDATE t SET v = 0; CREATE INDEX i ON t (v); DROP INDEX i");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRollbackOrCloseWithNoStackLeftStillFreesTheLocks(boolean closes) throws Exception {
        Connection connection = database.connect();
        connection.setAutoCommit(false);
        run(connection, "UPDATE t SET v = 1");

        Throwable thrown = onSmallStack(() -> atTheBrink(() -> {
            if (closes) {
                connection.close();
            } else {
                connection.rollback();
            }
            return true;
        }));

        assertDoesNotThrow(() -> {
            if (thrown != null) {
                throw thrown;
            }
        });
        assertEquals("0", run(other, "SELECT v FROM t FOR UPDATE"));
    }

    @Test
    void aStatementWithLittleStackLeftIsPlannedElsewhere() throws Exception {
        String sql = "SELECT rank() OVER (ORDER BY a.v) FROM t a JOIN t b USING (id) WHERE a.v IN (SELECT v FROM t)";
        FutureTask<String> task = new FutureTask<>(() -> atTheBrink(() -> run(other, sql)));
        new Thread(null, task, "small", SMALL_STACK).start();

        assertEquals("1", task.get());
    }

    private static Object recurse(PreparedStatement update) throws SQLException {
        update.executeUpdate();
        return recurse(update);
    }

    private static Object below(int frames, Callable<?> work) throws Exception {
        return frames == 0 ? work.call() : below(frames - 1, work);
    }

    /** Does the work at the greatest depth at which it does not overflow. */
    @SuppressWarnings("InfiniteRecursion")
    private static <T> T atTheBrink(Callable<T> work) throws Exception {
        try {
            return atTheBrink(work);
        } catch (StackOverflowError overflow) {
            return work.call();
        }
    }

    /** Returns what the work throws, or null. */
    private static Throwable onSmallStack(Callable<?> work) throws InterruptedException {
        FutureTask<?> task = new FutureTask<>(work);
        new Thread(null, task, "small", SMALL_STACK).start();
        try {
            task.get();
            return null;
        } catch (ExecutionException failure) {
            return failure.getCause();
        }
    }
}
