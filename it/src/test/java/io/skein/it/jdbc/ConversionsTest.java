package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Period;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Java values that go beyond the driver's plain setters and getters. */
class ConversionsTest {
    @Test
    void bindsDurationsPeriodsEnumsAndLargeObjects() throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:");
                PreparedStatement query = connection.prepareStatement("SELECT ?, ?, ?, ?, ?, ?")) {
            query.setObject(1, Duration.ofMillis(-3_661_500));
            query.setObject(2, Period.of(1, -2, 3));
            query.setObject(3, DayOfWeek.MONDAY, Types.OTHER);
            query.setClob(4, new StringReader("abc"), 2);
            query.setBlob(5, new ByteArrayInputStream(new byte[] {1}));
            query.setAsciiStream(6, new ByteArrayInputStream(new byte[] {'x'}));
            assertEquals(List.of("-01:01:01.5 10 mons 3 days MONDAY ab \\x01 x"), rows(query.executeQuery()));
            assertFails("22023", () -> query.setObject(3, DayOfWeek.MONDAY));
        }
    }

    @Test
    void readsAnArrayAsAJavaArrayOfObjects() throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:");
                ResultSet row = connection.createStatement().executeQuery("SELECT ARRAY[1, NULL]")) {
            row.next();
            assertArrayEquals(new Long[] {1L, null}, row.getObject(1, Long[].class));
            assertFails("22023", () -> row.getObject(1, int[].class));
        }
    }
}
