package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.PreparedStatement;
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
}
