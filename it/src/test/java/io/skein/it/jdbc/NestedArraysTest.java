package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.Array;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

class NestedArraysTest extends LikePgjdbc {
    @Test
    void nestedJavaArraysAreBoundAsDimensions() throws SQLException {
        PreparedStatement query = connection.prepareStatement("SELECT ?::text, ?::text, array_dims(?)");
        query.setObject(1, new int[][] {{1, 2}, {3, 4}});
        query.setArray(2, connection.createArrayOf("text", new String[][][] {{{"a", null}}, {{"b c", ""}}}));
        query.setObject(3, new byte[][][] {{{1}, {2, 3}}});
        assertEquals(List.of("{{1,2},{3,4}} {{{a,NULL}},{{\"b c\",\"\"}}} [1:1][1:2]"), rows(query.executeQuery()));
    }

    @Test
    void dimensionsAreReadAsNestedJavaArraysWithoutTheirBounds() throws SQLException {
        ResultSet row = firstRow("SELECT '[0:2][5:6]={{1,2},{3,NULL},{5,6}}'::int[], '[-1:0]={a,b}'::text[]");
        Array numbers = row.getArray(1);
        assertArrayEquals(new Integer[][] {{1, 2}, {3, null}, {5, 6}}, (Integer[][]) numbers.getArray());
        assertArrayEquals(new Integer[][] {{3, null}}, (Integer[][]) numbers.getArray(2, 1));
        assertArrayEquals(new String[] {"a", "b"}, (String[]) row.getArray(2).getArray());
    }

    @Test
    void theResultSetOfAnArrayHasARowForEachInnerArray() throws SQLException {
        ResultSet items = firstRow("SELECT '{{1,2},{3,4}}'::int[]").getArray(1).getResultSet();
        for (int index = 1; index <= 2; index++) {
            items.next();
            assertEquals(index, items.getInt(1));
            assertArrayEquals(new Integer[] {2 * index - 1, 2 * index}, (Integer[])
                    items.getArray(2).getArray());
        }
    }
}
