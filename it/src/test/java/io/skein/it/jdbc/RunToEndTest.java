package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A query has had its errors and effects when {@code execute} returns, however many of its rows are read. */
class RunToEndTest extends LikePgjdbc {
    private static final String NUMBERED = "SELECT nextval('s') FROM t";
    private static final String FAILING_LATE = "SELECT 1 / (a - 9000) FROM t";

    private Statement statement;

    @BeforeEach
    void createTable() throws SQLException {
        execute(connection, "CREATE SEQUENCE s", "CREATE TABLE t AS SELECT generate_series(1, 10000) AS a");
        statement = connection.createStatement();
    }

    @Test
    void effectsHappenThoughNoRowIsRead() throws SQLException {
        statement.execute(NUMBERED);
        connection.prepareStatement(NUMBERED).executeQuery().close();
        assertEquals(List.of("20000"), rows(connection, "SELECT currval('s')"));
    }

    @Test
    void aLateErrorIsThatOfExecute() {
        for (String query : List.of(
                FAILING_LATE,
                "SELECT a FROM t WHERE 1 / (a - 9000) < 5",
                "SELECT 1 / (a - 9000) FROM (SELECT a FROM t ORDER BY a OFFSET 1) sorted",
                "SELECT a FROM t UNION ALL (" + FAILING_LATE + " ORDER BY 1)",
                "SELECT a FROM t WHERE a < 9000 OR a > (SELECT 1 / min(a - 1) FROM t)")) {
            assertFails("22012", () -> statement.execute(query));
        }
    }

    @Test
    void aFetchSizeStreamsOnlyInATransactionBlock() throws SQLException {
        statement.setFetchSize(100);
        assertFails("22012", () -> statement.execute(FAILING_LATE));
        connection.setAutoCommit(false);
        ResultSet streaming = statement.executeQuery(FAILING_LATE);
        assertTrue(streaming.next());
        assertFails("22012", () -> rows(streaming));
    }

    @Test
    void nothingIsEvaluatedBeyondMaxRows() throws SQLException {
        statement.setMaxRows(5);
        assertEquals(5, rows(statement.executeQuery(NUMBERED)).size());
        assertEquals(List.of("5"), rows(connection, "SELECT currval('s')"));
        assertEquals(5, rows(statement.executeQuery(FAILING_LATE)).size());
        assertEquals(List.of("9999", "10000"), rows(statement.executeQuery("TABLE t ORDER BY a OFFSET 9998 -- end")));
    }

    @Test
    void rowsOutliveACancelAndTheRollbackOfWhatTheyShow() throws SQLException {
        ResultSet cancelled = statement.executeQuery("TABLE t");
        statement.cancel();
        assertEquals(10000, rows(cancelled).size());

        connection.setAutoCommit(false);
        Savepoint savepoint = connection.setSavepoint();
        execute(connection, "INSERT INTO t TABLE t");
        ResultSet undone = statement.executeQuery("TABLE t");
        connection.rollback(savepoint);
        assertEquals(20000, rows(undone).size());
    }

    @Test
    void eachResultOfATextShowsItsOwnMoment() throws SQLException {
        statement.execute("TABLE t; UPDATE t SET a = -a; SELECT a * 2 FROM t ORDER BY 1; DROP TABLE t");
        assertEquals("10000", rows(statement.getResultSet()).get(9999));
        statement.getMoreResults();
        statement.getMoreResults();
        assertEquals("-2", rows(statement.getResultSet()).get(9999));
    }
}
