package io.skein.it.api;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.Result;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArrayDimensionsTest extends OpenSession {
    @Test
    void nestedArraysAreWrittenAndReadBack() throws SQLException {
        int[][] grid = {{1, 2}, {3, 4}};
        assertEquals(List.of("{{1,2},{3,4}}"), texts("SELECT ?", (Object) grid));
        assertArrayEquals(
                grid, session.list(int[][].class, "SELECT ?", (Object) grid).get(0));
        assertArrayEquals(
                new int[0][], session.list(int[][].class, "SELECT '{}'::int[]").get(0));
    }

    @Test
    void anObjectHasAsManyLevelsAsTheValueHasDimensions() throws SQLException {
        List<Object> arrays = session.list(Object.class, "VALUES ('[0:1]={1,2}'::int[]), ('{{1},{NULL}}')");
        assertArrayEquals(new Integer[] {1, 2}, (Integer[]) arrays.get(0));
        assertArrayEquals(new Integer[][] {{1}, {null}}, (Integer[][]) arrays.get(1));
    }

    @Test
    void anArrayOfADomainOverArraysMayBeRagged() throws SQLException {
        session.execute("CREATE DOMAIN ints AS int[]");
        String query = "SELECT ARRAY['{1}'::ints, '{2,3}'::ints]";
        assertArrayEquals(
                new Integer[][] {{1}, {2, 3}},
                session.list(Integer[][].class, query).get(0));
        try (Result result = session.query(query)) {
            assertEquals(Integer[][].class, result.columns().get(0).type());
        }
    }

    @Test
    void otherDimensionsThanTheClassHasAreRefused() {
        assertFails("42804", "[1:1][1:2]", () -> session.list(int[].class, "SELECT ARRAY[[1, 2]]"));
        assertFails("42804", "int[][]", () -> session.list(int[][].class, "SELECT ARRAY[1, 2]"));
        assertFails("2202E", "same lengths", () -> texts("SELECT ?", (Object) new int[][] {{1}, {2, 3}}));
    }
}
