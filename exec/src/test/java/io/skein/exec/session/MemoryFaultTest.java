package io.skein.exec.session;

import static io.skein.exec.session.WatchedDatabase.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.memory.Faults;
import io.skein.core.memory.MemoryBudget;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Each statement of the corpus is run again and again, with a mishap at one after another of the points where it takes
 * memory or uses a temporary file. It gives its answer or the right error, and leaves nothing behind.
 */
@Timeout(300)
class MemoryFaultTest {
    /** How many points of a statement are tried, evenly spread. {@code -DfaultPoints=100000} tries them all. */
    private static final int POINTS = Integer.getInteger("faultPoints", 3);

    @TempDir
    Path temporary;

    private WatchedDatabase database;
    private Connection connection;
    private volatile Statement running;

    enum Mishap {
        REFUSED_TRY(Faults.Point.TRY, null),
        NO_MEMORY(Faults.Point.ALLOCATION, "53200"),
        NO_TABLE_MEMORY(Faults.Point.ALLOCATION, "53200"),
        FILE_ERROR(Faults.Point.FILE, "58030"),
        CANCEL(Faults.Point.ALLOCATION, "57014"),
        INTERRUPT(Faults.Point.ALLOCATION, "57014"),
        ABORT(Faults.Point.ALLOCATION, "57014|08003|55000|24000");

        final Faults.Point point;
        final String states;

        Mishap(Faults.Point point, String states) {
            this.point = point;
            this.states = states;
        }
    }

    @BeforeEach
    void load() throws SQLException {
        database = WatchedDatabase.inMemory(temporary, "3", "64MB");
        connect();
        run(connection, Corpus.TABLES);
        connection.commit();
    }

    @AfterEach
    void close() throws Exception {
        database.close();
    }

    @ParameterizedTest
    @EnumSource
    void leavesNothingBehind(Mishap mishap) throws Exception {
        String state = run(connection, Corpus.STATE);
        int struck = 0;
        for (String sql : mishap == Mishap.NO_TABLE_MEMORY ? Corpus.WRITES : Corpus.all()) {
            AtomicInteger seen = new AtomicInteger();
            String answer = attempt(sql, mishap, -1, seen);
            int points = seen.get();
            for (int victim = 0; victim < points; victim += Math.max(1, points / POINTS)) {
                seen = new AtomicInteger();
                String outcome = attempt(sql, mishap, victim, seen);
                String place = mishap + " at " + victim + " of " + sql + ": ";
                assertTrue(
                        outcome.equals(answer) || outcome.matches("(?s)(" + mishap.states + "):.*"),
                        () -> place + outcome.substring(0, Math.min(outcome.length(), 300)));
                assertEquals(0, database.memory().held(), place);
                assertEquals(List.of(), database.temporaryFiles(), place);
                struck += seen.get() > victim ? 1 : 0;
            }
            assertEquals(state, run(connection, Corpus.STATE), sql);
        }
        assertTrue(struck > Corpus.WRITES.size());
    }

    @Test
    void aCommitOutlivesEachRefusalOfMemory() throws Exception {
        run(connection, "CREATE TABLE kept (id int PRIMARY KEY, note text); COMMIT");
        int rounds = 0;
        for (boolean struck = true; struck; rounds++) {
            run(connection, "TRUNCATE kept; INSERT INTO kept VALUES (0, 'old'); COMMIT");
            run(connection, "INSERT INTO kept SELECT i, repeat('x', i) FROM generate_series(1, 200) g(i)");
            run(connection, "UPDATE kept SET note = 'new' WHERE id = 0");
            AtomicInteger countdown = new AtomicInteger(rounds);
            database.storage().inject(point -> point == Faults.Point.ALLOCATION && countdown.getAndDecrement() == 0);
            connection.commit();
            database.storage().inject(Faults.NONE);
            struck = countdown.get() < 0;
            assertEquals(
                    run(connection, "SELECT 201, 20103"),
                    run(connection, "SELECT count(*), sum(length(note)) FROM kept"));
        }
        assertTrue(rounds > 2);
    }

    /** The rows or the error. */
    private String attempt(String sql, Mishap mishap, int victim, AtomicInteger seen) throws Exception {
        MemoryBudget budget = mishap == Mishap.NO_TABLE_MEMORY ? database.storage() : database.memory();
        Thread caller = Thread.currentThread();
        Thread meddler = new Thread(() -> meddle(mishap, caller));
        budget.inject(point -> {
            // Table memory that is refused comes from a file, so for an error that must fail too.
            if (mishap == Mishap.NO_TABLE_MEMORY && victim >= 0 && seen.get() > victim) {
                return true;
            }
            boolean due = point == mishap.point && seen.getAndIncrement() == victim;
            if (due && mishap.compareTo(Mishap.CANCEL) >= 0) {
                meddler.start();
                Thread.yield();
                return false;
            }
            return due;
        });
        try (Statement statement = connection.createStatement()) {
            running = statement;
            return statement.execute(sql) ? WatchedDatabase.text(statement.getResultSet()) : "done";
        } catch (SQLException error) {
            return error.getSQLState() + ":" + error.getMessage();
        } finally {
            budget.inject(Faults.NONE);
            recover(meddler);
        }
    }

    private void meddle(Mishap mishap, Thread caller) {
        try {
            switch (mishap) {
                case CANCEL -> running.cancel();
                case INTERRUPT -> caller.interrupt();
                default -> connection.abort(Runnable::run);
            }
        } catch (SQLException statementWasClosed) {
            // The statement has ended first.
        }
    }

    private void recover(Thread meddler) throws SQLException {
        while (meddler.isAlive()) {
            Thread.yield();
        }
        Thread.interrupted();
        if (connection.isClosed()) {
            connect();
        } else {
            connection.rollback();
        }
    }

    private void connect() throws SQLException {
        connection = database.connect();
        run(connection, WatchedDatabase.PARALLEL + "; SET work_mem = '64kB'; SET maintenance_work_mem = '1MB'");
        connection.setAutoCommit(false);
    }
}
