package io.skein.it.transaction;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Threads that race freely, and an invariant that any lost update, double key or torn snapshot would break. */
class ConcurrentWritersTest {
    private static final String URL = "jdbc:skein:mem:concurrentWriters?keep_open=false";
    private static final int THREADS = 4;
    private static final int ROUNDS = Integer.getInteger("rounds", 200);

    private Connection owner;

    private interface Round {
        void run(Connection connection, Random random);
    }

    @BeforeEach
    void open() throws SQLException {
        owner = DriverManager.getConnection(URL);
    }

    @AfterEach
    void close() throws SQLException {
        owner.close();
    }

    @Test
    void readersSeeWholeUpdatesWhileCompactionGoesOn() throws Exception {
        run(owner, "CREATE TABLE t (id int PRIMARY KEY, v int)");
        run(owner, "CREATE INDEX ON t (v)");
        run(owner, "INSERT INTO t SELECT i, 0 FROM generate_series(0, 9999) AS g(i)");
        race((connection, random) -> {
            String shift = "UPDATE t SET v = v + CASE WHEN id % 2 = 0 THEN 1 ELSE -1 END WHERE id / 20 = ";
            String outcome = Client.outcomeOf(connection, shift + random.nextInt(8) * 60);
            assertTrue(Set.of("count 20", "error 40P01").contains(outcome), outcome);
            assertEquals("10000,0", run(connection, "SELECT count(*), sum(v) FROM t"));
            assertEquals("0", run(connection, "SELECT (SELECT sum(v) FROM t WHERE v > 0) + sum(v) FROM t WHERE v < 0"));
        });
    }

    @Test
    void upsertsLoseNoIncrement() throws Exception {
        run(owner, "CREATE TABLE t (id int PRIMARY KEY, v int)");
        AtomicLong deleted = new AtomicLong();
        race((connection, random) -> {
            run(
                    connection,
                    "INSERT INTO t VALUES (" + random.nextInt(3) + ", 1) ON CONFLICT (id) DO UPDATE SET v = t.v + 1");
            if (random.nextInt(4) == 0) {
                String taken = run(connection, "DELETE FROM t WHERE id = 1 RETURNING v");
                deleted.addAndGet(taken.equals("none") ? 0 : Long.parseLong(taken));
            }
        });
        assertEquals(
                THREADS * ROUNDS - deleted.get() + ",0",
                run(owner, "SELECT sum(v), count(*) - count(DISTINCT id) FROM t"));
    }

    @Test
    void noChildOutlivesItsParent() throws Exception {
        run(owner, "CREATE TABLE parent (id int PRIMARY KEY)");
        run(owner, "CREATE TABLE child (parent int REFERENCES parent ON DELETE CASCADE)");
        race((connection, random) -> {
            run(connection, "INSERT INTO parent VALUES (" + random.nextInt(2) + ") ON CONFLICT DO NOTHING");
            String outcome = Client.outcomeOf(connection, "INSERT INTO child VALUES (" + random.nextInt(2) + ")");
            assertTrue(Set.of("count 1", "error 23503").contains(outcome), outcome);
            run(connection, "DELETE FROM parent WHERE id = " + random.nextInt(4));
            assertEquals(
                    "0", run(connection, "SELECT count(*) FROM child WHERE parent NOT IN (SELECT id FROM parent)"));
        });
    }

    private static void race(Round round) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            List<Future<Object>> results = new ArrayList<>();
            for (int thread = 0; thread < THREADS; thread++) {
                Random random = new Random(thread);
                results.add(threads.submit(() -> {
                    try (Connection connection = DriverManager.getConnection(URL)) {
                        for (int i = 0; i < ROUNDS; i++) {
                            round.run(connection, random);
                        }
                    }
                    return null;
                }));
            }
            for (Future<Object> result : results) {
                result.get(5, TimeUnit.MINUTES);
            }
        } finally {
            threads.shutdownNow();
        }
    }

    private static String run(Connection connection, String sql) {
        String outcome = Client.outcomeOf(connection, sql);
        assertTrue(!outcome.startsWith("error"), sql + ": " + outcome);
        return outcome;
    }
}
