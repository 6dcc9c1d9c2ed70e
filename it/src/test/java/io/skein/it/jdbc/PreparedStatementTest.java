package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.math.BigDecimal;
import java.sql.BatchUpdateException;
import java.sql.Date;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.Calendar;
import java.util.List;
import java.util.TimeZone;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class PreparedStatementTest extends LikePgjdbc {
    @Test
    void returnsEachObjectAsItWasBound() throws SQLException {
        PreparedStatement echo = connection.prepareStatement("SELECT ?");
        for (Object value : List.of(
                true,
                (short) -1,
                2,
                Long.MIN_VALUE,
                0.1f,
                0.1,
                new BigDecimal("-1.230"),
                "a'\\😀",
                new UUID(-1, 2),
                LocalDate.of(2024, 2, 29),
                LocalDate.MAX,
                LocalTime.of(1, 2, 3),
                LocalDateTime.parse("1969-12-31T23:59:59.999999"),
                OffsetDateTime.parse("2024-03-31T01:30Z"))) {
            echo.setObject(1, value);
            ResultSet row = echo.executeQuery();
            row.next();
            assertEquals(value, row.getObject(1, value.getClass()));
        }
    }

    @Test
    void convertsToTheTypeThatIsAskedFor() throws SQLException {
        PreparedStatement query = connection.prepareStatement("SELECT ? + 1, ? || '!', ? + 1, ?::jsonb ->> 'a', ?");
        query.setObject(1, "41", Types.INTEGER);
        query.setObject(2, 7, Types.VARCHAR);
        query.setObject(3, new BigDecimal("2.9"), Types.BIGINT);
        query.setObject(4, "{\"a\": 1}", Types.OTHER);
        query.setObject(5, new BigDecimal("1.005"), Types.NUMERIC, 2);
        assertEquals(List.of("42 7! 3 1 1.01"), rows(query.executeQuery()));
    }

    @Test
    void bindsATimestampAsAWallClockOrAsAMoment() throws SQLException {
        execute(connection, "CREATE TABLE t (wall timestamp, moment timestamptz, day date)");
        Calendar newYork = Calendar.getInstance(TimeZone.getTimeZone("America/New_York"));
        // The second 01:30 of the night when the clocks go back.
        Timestamp moment = Timestamp.from(Instant.parse("2024-11-03T06:30:00.000001Z"));
        PreparedStatement insert = connection.prepareStatement("INSERT INTO t VALUES (?, ?, ?)");
        insert.setTimestamp(1, moment, newYork);
        insert.setTimestamp(2, moment, newYork);
        insert.setDate(3, new Date(0), newYork);
        insert.executeUpdate();
        assertEquals(
                List.of("2024-11-03 01:30:00.000001 2024-11-03 06:30:00.000001+00 1969-12-31"),
                rows(connection, "SELECT * FROM t"));
    }

    @Test
    void bindsArraysAndStreams() throws SQLException {
        PreparedStatement query = connection.prepareStatement("SELECT 2 = ANY (?), ?, ?, ?");
        query.setObject(1, new int[] {1, 2});
        query.setArray(2, connection.createArrayOf("text", new String[] {"a,b", null}));
        query.setBinaryStream(3, new ByteArrayInputStream(new byte[] {1, 2, 3}), 2);
        query.setCharacterStream(4, new StringReader("abc"), 2);
        assertEquals(List.of("t {\"a,b\",NULL} \\x0102 ab"), rows(query.executeQuery()));
    }

    @Test
    void sharesParametersAmongSeveralStatements() throws SQLException {
        PreparedStatement both = connection.prepareStatement("SELECT ?; SELECT ? + ?");
        for (int index = 1; index <= 3; index++) {
            both.setInt(index, index);
        }
        both.execute();
        assertEquals(List.of("1"), rows(both.getResultSet()));
        both.getMoreResults();
        assertEquals(List.of("5"), rows(both.getResultSet()));
    }

    @Test
    void refusesMissingAndSurplusParameters() throws SQLException {
        PreparedStatement query = connection.prepareStatement("SELECT ?");
        assertFails("22023", query::executeQuery);
        assertFails("22023", () -> query.setInt(2, 0));
        assertFails("42809", () -> query.executeQuery("SELECT 1"));
    }

    @Test
    void describesItselfWithoutRunning() throws SQLException {
        execute(connection, "CREATE TABLE t (id bigint, day date)");
        PreparedStatement query = connection.prepareStatement("SELECT day FROM t WHERE id = ?");
        assertEquals(Types.BIGINT, query.getParameterMetaData().getParameterType(1));
        assertEquals("date", query.getMetaData().getColumnTypeName(1));
        assertNull(connection.prepareStatement("DELETE FROM t").getMetaData());
    }

    @Test
    void runsABatchWhoseParametersChangeType() throws SQLException {
        execute(connection, "CREATE TABLE t (id int, amount numeric)");
        PreparedStatement insert = connection.prepareStatement("INSERT INTO t VALUES (?, ?)");
        int id = 0;
        for (Object amount : Arrays.asList(null, 1, null, new BigDecimal("2.5"), 3L)) {
            insert.setInt(1, id++);
            insert.setObject(2, amount);
            insert.addBatch();
        }
        assertArrayEquals(new int[] {1, 1, 1, 1, 1}, insert.executeBatch());
        assertArrayEquals(new int[0], insert.executeBatch());
        assertEquals(List.of("null", "1", "null", "2.5", "3"), rows(connection, "SELECT amount FROM t ORDER BY id"));
    }

    @Test
    void countsTheRowsOfEachUpdateInABatch() throws SQLException {
        execute(connection, "CREATE TABLE t AS SELECT generate_series(1, 5) AS i");
        PreparedStatement delete = connection.prepareStatement("DELETE FROM t WHERE i <= ?");
        for (int bound : new int[] {2, 2, 5}) {
            delete.setInt(1, bound);
            delete.addBatch();
        }
        assertArrayEquals(new int[] {2, 0, 3}, delete.executeBatch());
    }

    @Test
    void leavesNothingOfAFailedBatch() throws SQLException {
        execute(connection, "CREATE TABLE t (id bigint PRIMARY KEY)");
        PreparedStatement insert = connection.prepareStatement("INSERT INTO t VALUES (?)");
        for (Object id : List.of(1, 2, 2L)) {
            insert.setObject(1, id);
            insert.addBatch();
        }
        SQLException failure = assertFails("23505", insert::executeBatch);
        assertInstanceOf(BatchUpdateException.class, failure);
        assertEquals("23505", failure.getNextException().getSQLState());
        assertTrue(connection.getAutoCommit());
        assertEquals(List.of(), rows(connection, "SELECT * FROM t"));
    }

    @Test
    void returnsGeneratedKeys() throws SQLException {
        execute(connection, "CREATE TABLE t (id serial, name text)");
        PreparedStatement all = connection.prepareStatement(
                "INSERT INTO t (name) VALUES ('a'), ('b')", Statement.RETURN_GENERATED_KEYS);
        assertEquals(2, all.executeUpdate());
        assertEquals(List.of("1 a", "2 b"), rows(all.getGeneratedKeys()));

        PreparedStatement named = connection.prepareStatement("INSERT INTO t (name) VALUES (?)", new String[] {"id"});
        named.setString(1, "c");
        named.addBatch();
        named.addBatch();
        assertArrayEquals(new int[] {1, 1}, named.executeBatch());
        assertEquals(List.of("3", "4"), rows(named.getGeneratedKeys()));
    }

    @Test
    void seesATableThatWasMadeAnew() throws SQLException {
        execute(connection, "CREATE TABLE t AS SELECT 1 AS a");
        PreparedStatement query = connection.prepareStatement("SELECT * FROM t");
        assertEquals(List.of("1"), rows(query.executeQuery()));
        execute(connection, "DROP TABLE t", "CREATE TABLE t AS SELECT 'x' AS b, 2 AS c");
        assertEquals(List.of("x 2"), rows(query.executeQuery()));
    }
}
