package io.skein.it.transaction;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Readers that meet another's DDL, which in PostgreSQL would have waited for them. */
class OldSnapshotTest {
    private static final String URL = "jdbc:skein:mem:old-snapshots?keep_open=false";
    private static final String SUM = "SELECT count(*), sum(v) FROM t";
    private static final List<String> ORIGINAL = List.of("10000 50005000");
    private static final String TRUNCATE = "TRUNCATE t";
    private static final String RETYPE = "ALTER TABLE t ALTER v TYPE bigint";
    private static final String FILL = "ALTER TABLE t ADD w serial";
    private static final String RECREATE = "DROP TABLE t; CREATE TABLE t (v int)";
    private static final String DROP_INDEX = "ALTER TABLE t DROP CONSTRAINT t_pkey; UPDATE t SET v = 0";

    private Connection reader;
    private Connection other;

    @BeforeEach
    void beginToRead() throws SQLException {
        reader = DriverManager.getConnection(URL);
        other = DriverManager.getConnection(URL);
        execute(
                other,
                "CREATE TABLE t (id int PRIMARY KEY, v int)",
                "INSERT INTO t SELECT i, i FROM generate_series(1, 10000) g(i)");
        execute(reader, "BEGIN ISOLATION LEVEL REPEATABLE READ", SUM);
    }

    @AfterEach
    void close() throws SQLException {
        reader.close();
        other.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {TRUNCATE, RETYPE, FILL, RECREATE})
    void readingAgainFailsOnceTheRowsAreReplaced(String change) throws SQLException {
        execute(other, change);
        assertFails("40001", () -> rows(reader, SUM));
    }

    @ParameterizedTest
    @ValueSource(strings = {DROP_INDEX, "ALTER TABLE t ADD w int DEFAULT 1; UPDATE t SET v = 0, w = 2"})
    void readingAgainGivesTheSameAfterOtherChanges(String change) throws SQLException {
        execute(other, change);
        assertEquals(ORIGINAL, rows(reader, SUM));
    }

    @ParameterizedTest
    @ValueSource(strings = {TRUNCATE, RETYPE, FILL, RECREATE, DROP_INDEX})
    void aHalfReadResultKeepsItsRows(String change) throws SQLException {
        execute(reader, "COMMIT");
        ResultSet result = reader.createStatement().executeQuery("SELECT v = id FROM t ORDER BY id LIMIT 500");
        assertTrue(result.next());
        execute(other, change);
        assertEquals(499, rows(result).stream().filter("t"::equals).count());
    }

    @ParameterizedTest
    @ValueSource(strings = {RETYPE, FILL})
    void aRewriteFailsIfTheSnapshotMissesRows(String rewrite) throws SQLException {
        execute(other, "INSERT INTO t VALUES (0, 0)");
        assertFails("40001", () -> execute(reader, rewrite));
    }

    @Test
    void aTransactionSeesItsOwnRewriteAndTruncation() throws SQLException {
        execute(other, "CREATE TABLE unrelated (x int)");
        execute(reader, RETYPE, FILL);
        assertEquals(ORIGINAL, rows(reader, SUM));
        execute(reader, TRUNCATE, "INSERT INTO t VALUES (1, 5)");
        assertEquals(List.of("1 5"), rows(reader, SUM));
    }
}
