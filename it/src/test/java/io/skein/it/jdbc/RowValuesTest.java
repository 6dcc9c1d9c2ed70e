package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RowValuesTest extends LikePgjdbc {
    @BeforeEach
    void createTable() throws SQLException {
        execute(
                connection,
                "CREATE TYPE pair AS (n int, s text)",
                "CREATE TABLE t (p pair)",
                "INSERT INTO t VALUES ((1, 'a b'))");
    }

    @Test
    void aRowIsReadAsItsText() throws SQLException {
        ResultSet row = firstRow("SELECT p, ROW(2), ARRAY[p] FROM t");
        ResultSetMetaData columns = row.getMetaData();
        List<String> described = new ArrayList<>();
        for (int column = 1; column <= 2; column++) {
            described.add(columns.getColumnType(column) + " " + columns.getColumnTypeName(column) + " "
                    + row.getObject(column));
        }
        assertEquals(List.of(Types.STRUCT + " pair (1,\"a b\")", Types.OTHER + " record (2)"), described);
        assertEquals("[(1,\"a b\")]", Arrays.toString((Object[]) row.getArray(3).getArray()));
    }

    @Test
    void parametersGiveAWholeRowOrItsFields() throws SQLException {
        PreparedStatement insert = connection.prepareStatement("INSERT INTO t VALUES (?), (?::pair), (ROW(?, ?))");
        insert.setObject(1, "(2,b)", Types.OTHER);
        insert.setString(2, "(3,)");
        insert.setObject(3, "4", Types.OTHER);
        insert.setString(4, "d");
        insert.execute();
        assertEquals(List.of("(2,b)", "(3,)", "(4,d)"), rows(connection, "SELECT p FROM t WHERE (p).n > 1 ORDER BY p"));
    }
}
