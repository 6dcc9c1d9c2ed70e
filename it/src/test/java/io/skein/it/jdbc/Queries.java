package io.skein.it.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.function.Executable;

/** Shorthand for running SQL in tests. */
public final class Queries {
    private Queries() {}

    public static void execute(Connection connection, String... statements) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    /** Each row as its values with spaces between. */
    public static List<String> rows(Connection connection, String query) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            return rows(statement.executeQuery(query));
        }
    }

    /** Reads and closes a result: the named columns, or all. */
    public static List<String> rows(ResultSet result, String... labels) throws SQLException {
        try (result) {
            int width = labels.length > 0 ? labels.length : result.getMetaData().getColumnCount();
            List<String> rows = new ArrayList<>();
            while (result.next()) {
                StringJoiner row = new StringJoiner(" ");
                for (int i = 0; i < width; i++) {
                    row.add(labels.length > 0 ? result.getString(labels[i]) : result.getString(i + 1));
                }
                rows.add(row.toString());
            }
            return rows;
        }
    }

    public static SQLException assertFails(String sqlState, Executable action) {
        SQLException failure = assertThrows(SQLException.class, action);
        assertEquals(sqlState, failure.getSQLState(), failure::toString);
        return failure;
    }
}
