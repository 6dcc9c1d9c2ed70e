package io.skein.it.replication;

import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a {@link Pair} whose publisher has the table {@code t} with 100 rows, in the publication {@code p}. */
@Timeout(120)
abstract class WithPublisher {
    static final String ROWS = "SELECT * FROM t ORDER BY id";
    static final String SUMS = "SELECT count(*), sum(id), sum(v) FROM t";
    static final String SLOTS = "SELECT slot_name, temporary FROM pg_replication_slots";

    @TempDir
    Path home;

    Pair pair;

    @BeforeEach
    void publish() throws SQLException {
        pair = new Pair();
        pair.remote(
                "CREATE TABLE t (id int PRIMARY KEY, v int)",
                "INSERT INTO t SELECT i, i FROM generate_series(1, 100) i",
                "CREATE PUBLICATION p FOR TABLE t");
        pair.open(home);
    }

    @AfterEach
    void close() throws SQLException {
        if (pair != null) {
            pair.close();
        }
    }
}
