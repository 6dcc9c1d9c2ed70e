package io.skein.it.jdbc;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.sql.CallableStatement;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javax.sql.rowset.serial.SerialClob;
import org.junit.jupiter.api.Test;
import org.postgresql.util.PGobject;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** The parts of JDBC that tools and older code call. */
class ToolCallsTest extends LikePgjdbc {
    @Test
    void scrollsOverSeveralBatches() throws SQLException {
        Statement statement = connection.createStatement(ResultSet.TYPE_SCROLL_INSENSITIVE, ResultSet.CONCUR_READ_ONLY);
        statement.setMaxRows(5000);
        ResultSet rows = statement.executeQuery("SELECT n::text FROM generate_series(1, 9000) n LIMIT 8000");
        Random random = new Random(1);
        for (int move = 0; move < 200; move++) {
            int number = 2 + random.nextInt(4997);
            assertTrue(rows.absolute(number) && rows.previous() && rows.relative(1) && rows.next());
            assertEquals(List.of(number + 1, "" + (number + 1)), List.of(rows.getRow(), rows.getString(1)));
        }
        assertTrue(rows.last() && rows.isLast() && rows.getInt(1) == 5000);
        assertTrue(!rows.next() && rows.isAfterLast() && rows.previous() && rows.getRow() == 5000);
        assertTrue(!rows.absolute(-5001) && rows.isBeforeFirst() && rows.next() && rows.isFirst());
        assertFalse(statement.executeQuery("SELECT 1 WHERE false").first());
    }

    @Test
    void aForwardOnlyResultKnowsItsLastRow() throws SQLException {
        ResultSet rows = connection.createStatement().executeQuery("SELECT n::text FROM generate_series(1, 5000) n");
        for (int number = 1; rows.next(); number++) {
            assertEquals(
                    List.of(number == 5000, number, "" + number),
                    List.of(rows.isLast(), rows.getRow(), rows.getString(1)));
        }
        assertEquals("24000", assertThrows(SQLException.class, rows::first).getSQLState());
    }

    @Test
    void callsFunctionsWithOutParameters() throws SQLException {
        connection
                .createStatement()
                .execute(
                        "CREATE FUNCTION halves(OUT low int, whole int, OUT high int) LANGUAGE sql AS 'SELECT whole / 2, whole - whole / 2'");
        CallableStatement call = connection.prepareCall("{call halves(?, ?, ?)}");
        call.registerOutParameter(1, Types.INTEGER);
        call.registerOutParameter(3, Types.INTEGER);
        call.setInt(2, 7);
        assertFalse(call.execute());
        assertEquals(List.of(3, 4), List.of(call.getInt(1), call.getInt(3)));

        call = connection.prepareCall("{? = call upper(?)}");
        call.registerOutParameter(1, Types.VARCHAR);
        call.setString(2, "a");
        call.execute();
        assertEquals("A", call.getString(1));
    }

    @Test
    void escapesAreRewrittenOutsideStrings() throws SQLException {
        assertEquals(
                "{d}2024-02-29A2",
                firstRow(
                                "SELECT concat('{d}', {d '2024-02-29'}, {fn ucase({fn ifnull(NULL, 'a')})}, {fn month({ts '2024-02-29 01:00:00'})}) WHERE '%' LIKE '!%' {escape '!'}")
                        .getString(1));
    }

    @Test
    void blobsAndClobsAreLargeObjectsInOidColumns() throws SQLException {
        connection.setAutoCommit(false);
        connection.createStatement().execute("CREATE TABLE t (picture oid, story oid)");
        PreparedStatement insert = connection.prepareStatement("INSERT INTO t VALUES (?, ?)");
        insert.setBlob(1, new ByteArrayInputStream(new byte[] {1, 2, 3}));
        insert.setClob(2, new SerialClob("words".toCharArray()));
        insert.execute();
        ResultSet row = firstRow("SELECT *, lo_get(picture) FROM t");
        assertArrayEquals(new byte[] {2, 3}, row.getBlob("picture").getBytes(2, 2));
        assertEquals("ord", row.getClob(2).getSubString(2, 3));
        assertArrayEquals(new byte[] {1, 2, 3}, row.getBytes(3));
    }

    @Test
    void bindsAndReadsPgObjects() throws SQLException {
        reconnect(Map.of("pgObjects", "true"));
        PGobject document = new PGobject();
        document.setType("jsonb");
        document.setValue("[1]");
        PreparedStatement query = connection.prepareStatement("SELECT ?");
        query.setObject(1, document);
        ResultSet row = query.executeQuery();
        row.next();
        assertEquals(List.of(document, document), List.of(row.getObject(1), row.getObject(1, PGobject.class)));
    }

    @Test
    void noticesAreWarnings() throws SQLException {
        Statement statement = connection.createStatement();
        statement.execute("DROP TABLE IF EXISTS absent");
        assertTrue(statement.getWarnings().getMessage().contains("does not exist, skipping"));
    }

    @Test
    void errorsNameTheirConstraintTableAndDetail() throws SQLException {
        SQLException error = assertThrows(
                SQLException.class,
                () -> connection
                        .createStatement()
                        .execute("CREATE TABLE t (a int UNIQUE); INSERT INTO t VALUES (1), (1)"));
        ServerErrorMessage fields =
                ((PSQLException) (error.getCause() == null ? error : error.getCause())).getServerErrorMessage();
        assertEquals(
                List.of("t_a_key", "public", "t", "Key (a)=(1) already exists."),
                List.of(fields.getConstraint(), fields.getSchema(), fields.getTable(), fields.getDetail()));
    }
}
