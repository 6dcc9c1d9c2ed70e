package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.util.List;
import java.util.Map;
import javax.sql.rowset.serial.SerialBlob;
import javax.sql.rowset.serial.SerialClob;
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
    void bindsWhatAStreamOrALargeObjectHolds() throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:");
                PreparedStatement query = connection.prepareStatement("SELECT ?, ?, ?, ?")) {
            query.setObject(1, new SerialClob(new char[] {'a'}), Types.VARCHAR);
            query.setObject(2, new StringReader("b"), Types.OTHER);
            query.setObject(3, new ByteArrayInputStream("é".getBytes(StandardCharsets.UTF_8)), Types.LONGVARCHAR, 2);
            query.setObject(4, new SerialBlob(new byte[] {1}), Types.VARBINARY);
            assertEquals(List.of("a b é \\x01"), rows(query.executeQuery()));
        }
    }

    @Test
    void refusesToBindAValueOnlyInPart() throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:");
                PreparedStatement query = connection.prepareStatement("SELECT ?")) {
            assertFails("22023", () -> query.setBinaryStream(1, new ByteArrayInputStream(new byte[2]), 3));
            assertFails("22021", () -> query.setAsciiStream(1, new ByteArrayInputStream(new byte[] {-1})));
            assertFails("22021", () -> query.setCharacterStream(1, new StringReader("😀"), 1));
            assertFails("22021", () -> connection.prepareStatement("SELECT '\uDE00'"));
            assertFails("22021", () -> query.setString(1, "a\uDE00"));
            assertFails("22021", () -> connection.createArrayOf("text", new String[] {"\uD83D"}));
            assertFails("22023", () -> query.setObject(1, new Object(), Types.VARCHAR));
            assertFails("22023", () -> query.setObject(1, new char[] {'a'}, Types.VARCHAR));
            assertFails("22023", () -> query.setObject(1, Map.of(1, 2), Types.OTHER));
            assertFails("22003", () -> query.setObject(1, 1L << 32, Types.INTEGER));
            assertFails("22023", () -> query.setObject(1, LocalDateTime.of(2024, 1, 31, 22, 30), Types.DATE));
            assertFails("22023", () -> query.setObject(1, new Number[] {1, 2.75}));
            assertFails("22P02", () -> connection.createArrayOf("int4", new Object[] {2.75}));
            assertFails("2202E", () -> connection.createArrayOf("text", new String[][] {{"a"}, {"b", "c"}}));
            assertFails("2202E", () -> query.setObject(1, new int[][] {{1}, null}));
            assertFails("54000", () -> query.setObject(1, new int[1][1][1][1][1][1][1]));
        }
    }

    @Test
    void refusesToReadAnObjectThatWouldHoldOnlyAPartOfTheValue() throws SQLException {
        String query =
                "SELECT 2.75, 0.123456789012::float8, 9007199254740993, now(), now()::timestamp, ARRAY[2.75], '2024-01-31 12:00 PST'";
        try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:");
                ResultSet row = connection.createStatement().executeQuery(query)) {
            row.next();
            assertFails("22023", () -> row.getObject(1, Integer.class));
            assertFails("22023", () -> row.getObject(1, BigInteger.class));
            assertFails("22023", () -> row.getObject(2, Float.class));
            assertFails("22023", () -> row.getObject(3, Double.class));
            assertFails("22023", () -> row.getObject(4, LocalDateTime.class));
            assertFails("22023", () -> row.getObject(4, LocalDate.class));
            assertFails("22023", () -> row.getObject(5, Instant.class));
            assertFails("22023", () -> row.getObject(6, Integer[].class));
            assertFails("22007", () -> row.getTimestamp(7));
        }
    }

    @Test
    void readsAnArrayAsAJavaArrayOfObjects() throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:");
                ResultSet row = connection.createStatement().executeQuery("SELECT ARRAY[1, NULL], ARRAY[[1], [2]]")) {
            row.next();
            assertArrayEquals(new Long[] {1L, null}, row.getObject(1, Long[].class));
            assertFails("22023", () -> row.getObject(1, int[].class));
            assertArrayEquals(new Long[][] {{1L}, {2L}}, row.getObject(2, Long[][].class));
            assertFails("22023", () -> row.getObject(2, Long[].class));
        }
    }
}
