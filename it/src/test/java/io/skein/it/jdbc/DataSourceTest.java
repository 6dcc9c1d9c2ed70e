package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.skein.SkeinDataSource;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

class DataSourceTest {
    @Test
    void itsConnectionsShareAPrivateDatabase() throws SQLException {
        try (SkeinDataSource source = new SkeinDataSource("jdbc:skein:mem:?TimeZone=Asia/Tokyo");
                SkeinDataSource other = new SkeinDataSource()) {
            try (Connection first = source.getConnection()) {
                execute(first, "CREATE TABLE t AS SELECT current_setting('TimeZone')");
            }
            try (Connection later = source.getConnection("any", "any");
                    Connection stranger = other.getConnection()) {
                assertEquals(List.of("Asia/Tokyo"), rows(later, "TABLE t"));
                assertFails("42P01", () -> rows(stranger, "TABLE t"));
            }
        }
    }

    @Test
    void givesItsPropertiesToItsConnections() throws SQLException {
        try (SkeinDataSource source = new SkeinDataSource()) {
            source.setProperty("statement_timeout", "7min");
            source.setProperty("currentSchema", "app");
            assertThrows(IllegalArgumentException.class, () -> source.setProperty("statement_timeot", "1"));
            try (Connection connection = source.getConnection()) {
                assertEquals(List.of("7min"), rows(connection, "SHOW statement_timeout"));
                assertEquals(List.of("app"), rows(connection, "SHOW search_path"));
            }
        }
    }

    @Test
    void closingItClosesTheDatabase() throws SQLException {
        SkeinDataSource source = new SkeinDataSource("jdbc:skein:mem:kept-by-a-source");
        try (source;
                Connection connection = source.getConnection()) {
            execute(connection, "CREATE TABLE t (a int)");
            assertThrows(IllegalStateException.class, () -> source.setUrl("jdbc:skein:mem:another"));
        }
        assertFails("08003", source::getConnection);
        try (Connection connection = DriverManager.getConnection(source.getUrl() + "?keep_open=false")) {
            assertFails("42P01", () -> rows(connection, "TABLE t"));
        }
        assertThrows(IllegalArgumentException.class, () -> new SkeinDataSource("jdbc:h2:mem:"));
    }
}
