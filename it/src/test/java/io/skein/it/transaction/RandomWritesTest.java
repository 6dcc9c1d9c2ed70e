package io.skein.it.transaction;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.it.partition.Layout;
import io.skein.it.postgres.PostgresServer;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * Seeded writes, savepoints and reads on tables large enough to be sealed, compacted and merged meanwhile, with an old
 * snapshot open beside them. Every outcome must be PostgreSQL's. An even seed partitions the table.
 */
class RandomWritesTest {
    private static final int SEEDS = Integer.getInteger("seeds", 2);
    private static final int STEPS = Integer.getInteger("steps", 80);
    private static final int KEYS = 40_000;
    private static final List<String> COLUMNS = List.of(
            "id int PRIMARY KEY", "k int", "s text", "n numeric", "d double precision", "note text DEFAULT 'new'");
    private static final String CREATE_TABLE = Layout.createTable("t", COLUMNS);
    private static final Layout.Key PARTITION_KEY =
            new Layout.Key("id", List.of("3000", "9000", "19000", "30000", "45000"));
    private static final String DIGEST =
            "SELECT count(*), sum(id), sum(k), count(s), sum(length(s)), min(s), sum(n), max(d), sum(length(note)) FROM t";

    private Random random = new Random();
    private int nextKey;

    @Test
    void everyOutcomeIsThatOfPostgres() throws SQLException {
        for (int seed = Integer.getInteger("seed", 1), end = seed + SEEDS; seed < end; seed++) {
            String skein = "jdbc:skein:mem:randomWrites" + seed + "?threads=3&keep_open=false";
            String postgres = PostgresServer.shared().createDatabase();
            try (Pair writer = new Pair(skein, postgres, seed);
                    Pair reader = new Pair(skein, postgres, seed)) {
                random = new Random(seed);
                nextKey = KEYS;
                (seed % 2 == 0 ? Layout.create(random, "t", COLUMNS, List.of(PARTITION_KEY), 2) : List.of(CREATE_TABLE))
                        .forEach(writer::run);
                run(writer, reader);
            }
        }
    }

    @Test
    void aLongTransactionFindsItsKeysWhileItsRunsAreMerged() throws SQLException {
        try (Pair writer = new Pair("jdbc:skein:mem:", PostgresServer.shared().createDatabase(), 0)) {
            writer.run(CREATE_TABLE);
            writer.run("BEGIN");
            for (int load = 0; load < 14; load++) {
                writer.run("SAVEPOINT s" + load);
                writer.run(insert(load * 9000, load % 5 == 0 ? 100 : 9000));
            }
            writer.run("ROLLBACK TO s7");
            writer.run(insert(100_000, 9000));
            writer.run("SAVEPOINT s");
            writer.run(insert(62_999, 1));
            writer.run("ROLLBACK TO s");
            writer.run("COMMIT");
            writer.run(insert(62_990, 20) + " ON CONFLICT DO NOTHING");
            writer.run("SELECT id FROM t WHERE id > 63005 ORDER BY id LIMIT 10");
            writer.run(DIGEST);
        }
    }

    private void run(Pair writer, Pair reader) {
        writer.run("CREATE INDEX ON t (k DESC, s)");
        writer.run("CREATE INDEX ON t (s)");
        writer.run(insert(0, KEYS / 2));
        reader.run("BEGIN ISOLATION LEVEL REPEATABLE READ");
        for (int step = 0; step < STEPS; step++) {
            if (random.nextInt(8) == 0) {
                runTransaction(writer);
            } else {
                writer.run(write());
            }
            (random.nextBoolean() ? writer : reader).run(read());
            if (random.nextInt(6) == 0) {
                reader.run("COMMIT");
                reader.run("BEGIN ISOLATION LEVEL REPEATABLE READ");
            }
        }
        writer.run("SELECT * FROM t ORDER BY id");
    }

    private void runTransaction(Pair writer) {
        writer.run("BEGIN");
        writer.run("SAVEPOINT s");
        for (int i = random.nextInt(6); i >= 0; i--) {
            boolean failed = writer.run(write()).startsWith("error");
            writer.run(failed || random.nextInt(4) == 0 ? "ROLLBACK TO s" : "SAVEPOINT s");
            writer.run(read());
        }
        writer.run(random.nextInt(4) == 0 ? "ROLLBACK" : "COMMIT");
    }

    private String write() {
        int size = new int[] {1, 1, 5, 40, 40, 300, 2500, 9000}[random.nextInt(8)];
        int from = random.nextInt(nextKey);
        String range = " WHERE id >= " + from + " AND id < " + (from + size);
        String share = " WHERE id % " + (1 + random.nextInt(20)) + " = 0";
        return switch (random.nextInt(14)) {
            case 0 -> insert(from, size);
            case 1 -> insert(freshKeys(size), size);
            case 2 -> insert(from, size) + " ON CONFLICT (id) DO UPDATE SET k = t.k + 1, s = excluded.s";
            case 3 -> insert(from, size) + " ON CONFLICT DO NOTHING";
            case 4 -> "UPDATE t SET id = id + " + (freshKeys(size) - from) + range;
            case 5 -> "UPDATE t SET k = 499 - k" + range;
            case 6 -> "UPDATE t SET n = n + 0.125, d = -d" + range;
            case 7 -> "UPDATE t SET s = nullif('s' || id % 70, 's3') WHERE k = " + random.nextInt(500);
            case 8 -> "DELETE FROM t WHERE k = " + random.nextInt(500);
            case 9 -> "UPDATE t SET n = nullif(n + 1, 7)" + share;
            case 10 -> "UPDATE t SET d = d + 1, note = nullif(s || id % 9, 's11')" + share;
            case 11 -> "UPDATE t SET n = o.k FROM t AS o WHERE o.id = t.id + " + size;
            case 12 -> "DELETE FROM t WHERE id % 41 = " + random.nextInt(41);
            default -> "DELETE FROM t" + range;
        };
    }

    private String read() {
        int id = random.nextInt(nextKey);
        int k = random.nextInt(500);
        return switch (random.nextInt(9)) {
            case 0 -> "SELECT * FROM t WHERE id BETWEEN " + id + " AND " + (id + 30) + " ORDER BY id";
            case 1 -> "SELECT * FROM t WHERE id < " + id + " ORDER BY id DESC LIMIT 20";
            case 2 -> DIGEST + " WHERE k = " + k;
            case 3 -> DIGEST + " WHERE k IN (" + k + ", 7) AND s > 's4'";
            case 4 -> DIGEST + " WHERE s = 's" + random.nextInt(90) + "'";
            case 5 -> "SELECT k, s FROM t WHERE k > " + k + " ORDER BY k, s DESC LIMIT 30";
            case 6 -> DIGEST + " WHERE n > " + k + ".5 AND d <= " + id + " AND s LIKE '%1%'";
            default -> DIGEST;
        };
    }

    private int freshKeys(int count) {
        nextKey += count;
        return nextKey - count;
    }

    private static String insert(int from, int count) {
        return ("INSERT INTO t SELECT i, nullif(i * 7 %% 500, 13), nullif('s' || i %% 90, 's5'), i %% 999 * 0.5, i"
                        + " FROM generate_series(%d, %d) AS g(i)")
                .formatted(from, from + count - 1);
    }

    private static final class Pair implements AutoCloseable {
        private final Connection skein;
        private final Connection postgres;
        private final int seed;

        Pair(String skeinUrl, String postgresUrl, int seed) throws SQLException {
            this.skein = DriverManager.getConnection(skeinUrl);
            this.postgres = DriverManager.getConnection(postgresUrl);
            this.seed = seed;
        }

        String run(String sql) {
            String expected = Client.outcomeOf(postgres, sql);
            assertEquals(expected, Client.outcomeOf(skein, sql), "seed " + seed + ": " + sql);
            return expected;
        }

        @Override
        public void close() throws SQLException {
            skein.close();
            postgres.close();
        }
    }
}
