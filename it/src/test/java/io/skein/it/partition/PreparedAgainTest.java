package io.skein.it.partition;

import static io.skein.it.jdbc.Queries.execute;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Statements that are prepared from one text on one connection share a plan and operators, and nothing else. */
class PreparedAgainTest {
    private static final String LOOKUP = "SELECT * FROM t WHERE k = ?";

    private Connection connection;

    @BeforeEach
    void createTable() throws SQLException {
        connection = DriverManager.getConnection("jdbc:skein:mem:again?keep_open=false");
        execute(connection, "CREATE TABLE t (k int, v text) PARTITION BY LIST (k)");
        execute(
                connection,
                "CREATE TABLE t_1 PARTITION OF t FOR VALUES IN (1); CREATE TABLE t_2 PARTITION OF t FOR VALUES IN (2)");
        execute(connection, "INSERT INTO t VALUES (1, 'one'), (2, 'two')");
    }

    @AfterEach
    void close() throws SQLException {
        connection.close();
    }

    @Test
    void eachKeepsItsOwnResultWhateverTheOtherDoes() throws SQLException {
        PreparedStatement first = connection.prepareStatement(LOOKUP);
        ResultSet one = find(first, 1);
        PreparedStatement second = connection.prepareStatement(LOOKUP);
        assertEquals("two", lastColumn(find(second, 2)));
        assertEquals("one", lastColumn(one));

        ResultSet two = find(second, 2);
        first.cancel();
        first.close();
        assertEquals("two", lastColumn(two));
    }

    @Test
    void aLaterOneSeesTheDefinitionsOfItsTime() throws SQLException {
        assertEquals("one", lastColumn(find(connection.prepareStatement(LOOKUP), 1)));
        execute(connection, "ALTER TABLE t ADD COLUMN w text DEFAULT 'new'; ALTER TABLE t DETACH PARTITION t_2");
        assertEquals("new", lastColumn(find(connection.prepareStatement(LOOKUP), 1)));
        assertFalse(find(connection.prepareStatement(LOOKUP), 2).next());
    }

    private static ResultSet find(PreparedStatement statement, int key) throws SQLException {
        statement.setInt(1, key);
        return statement.executeQuery();
    }

    private static String lastColumn(ResultSet oneRow) throws SQLException {
        assertTrue(oneRow.next());
        String value = oneRow.getString(oneRow.getMetaData().getColumnCount());
        assertFalse(oneRow.next());
        return value;
    }
}
