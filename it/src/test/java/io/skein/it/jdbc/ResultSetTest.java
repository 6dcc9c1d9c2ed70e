package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.sql.Date;
import java.sql.JDBCType;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ResultSetTest extends LikePgjdbc {
    @Test
    void givesEachTypeItsJavaClass() throws SQLException {
        Map<String, Object> values = Map.ofEntries(
                Map.entry("true", true),
                Map.entry("1::smallint", 1),
                Map.entry("2", 2),
                Map.entry("3::bigint", 3L),
                Map.entry("0.1::real", 0.1f),
                Map.entry("0.1::float8", 0.1),
                Map.entry("1.50", new BigDecimal("1.50")),
                Map.entry("1e30", new BigDecimal("1" + "0".repeat(30))),
                Map.entry("'NaN'::numeric", Double.NaN),
                Map.entry("'é'::char(2)", "é "),
                Map.entry("date '1066-10-14'", Date.valueOf("1066-10-14")),
                Map.entry("time '10:11:12'", Time.valueOf("10:11:12")),
                Map.entry("timestamp '1969-12-31 23:59:59.999999'", Timestamp.valueOf("1969-12-31 23:59:59.999999")),
                Map.entry("timestamptz '2024-02-29 12:00+02'", Timestamp.from(Instant.parse("2024-02-29T10:00:00Z"))),
                Map.entry("'00000000-0000-0001-0000-000000000002'::uuid", new UUID(1, 2)));
        for (Map.Entry<String, Object> value : values.entrySet()) {
            assertEquals(value.getValue(), firstRow("SELECT " + value.getKey()).getObject(1), value.getKey());
        }
    }

    @Test
    void convertsBetweenNumbersAndText() throws SQLException {
        ResultSet row = firstRow("SELECT -2.9, ' 12'::text, 7, 0.1::real, 'yes'::text, 1");
        assertEquals(-2, row.getInt(1));
        assertEquals(12, row.getShort(2));
        assertEquals(7.0, row.getDouble(3));
        assertEquals(new BigDecimal(7), row.getBigDecimal(3));
        assertEquals(0.1, row.getDouble(4));
        assertTrue(row.getBoolean(5));
        assertTrue(row.getBoolean(6));
    }

    @Test
    void refusesAValueThatDoesNotFit() throws SQLException {
        ResultSet row = firstRow("SELECT 3000000000, 1e19, 2, 'NaN'::numeric");
        assertFails("22003", () -> row.getInt(1));
        assertFails("22003", () -> row.getLong(2));
        assertFails("42846", () -> row.getBoolean(3));
        assertFails("22003", () -> row.getBigDecimal(4));
    }

    @Test
    void readsAnEmptyStringAtTheEndOfItsData() throws SQLException {
        for (int length = 1; length <= 64; length++) {
            assertEquals(
                    "",
                    firstRow("SELECT substr(s, n + 1) FROM generate_series(" + length + ", 64) n, repeat('x', n) s")
                            .getString(1));
        }
    }

    @Test
    void reportsNull() throws SQLException {
        ResultSet row = firstRow("SELECT NULL::int AS a, 0 AS b");
        assertEquals(0, row.getInt("A"));
        assertTrue(row.wasNull());
        assertNull(row.getObject(1, Integer.class));
        assertEquals(0, row.getInt("b"));
        assertFalse(row.wasNull());
    }

    @Test
    void readsJavaTimeUpToTheInfinities() throws SQLException {
        ResultSet row = firstRow("""
                SELECT date '0044-03-15 BC', date 'infinity', timestamp '-infinity', time '24:00',
                       timestamptz '2024-06-01 00:30+02'""");
        assertEquals(LocalDate.of(-43, 3, 15), row.getObject(1, LocalDate.class));
        assertEquals(LocalDate.MAX, row.getObject(2, LocalDate.class));
        assertEquals(LocalDateTime.MIN, row.getObject(3, LocalDateTime.class));
        assertEquals(LocalTime.MAX, row.getObject(4, LocalTime.class));
        assertEquals(OffsetDateTime.parse("2024-05-31T22:30Z"), row.getObject(5, OffsetDateTime.class));
    }

    @Test
    void readsAWallClockInTheCalendarsZone() throws SQLException {
        Calendar tokyo = Calendar.getInstance(TimeZone.getTimeZone("Asia/Tokyo"));
        ResultSet row =
                firstRow("SELECT timestamp '2024-01-01 09:00', timestamptz '2024-01-01 09:00Z', date '2024-01-01'");
        assertEquals(
                Instant.parse("2024-01-01T00:00:00Z"),
                row.getTimestamp(1, tokyo).toInstant());
        assertEquals(
                Instant.parse("2024-01-01T09:00:00Z"),
                row.getTimestamp(2, tokyo).toInstant());
        assertEquals(
                Instant.parse("2023-12-31T15:00:00Z").toEpochMilli(),
                row.getDate(3, tokyo).getTime());
    }

    @Test
    void readsBytesAndArrays() throws SQLException {
        ResultSet row = firstRow("SELECT '\\x00ff'::bytea, ARRAY[1, NULL, 3]");
        assertArrayEquals(new byte[] {0, -1}, row.getBytes(1));
        assertArrayEquals(
                new Integer[] {1, null, 3}, (Integer[]) row.getArray(2).getArray());
        assertEquals(List.of("2 null", "3 3"), rows(row.getArray(2).getResultSet(2, 2)));
    }

    @Test
    void keepsRepeatedStringsApartAcrossBatches() throws SQLException {
        execute(
                connection,
                "CREATE TABLE t AS SELECT i, repeat('x', i / 3 % 4) || i / 5000 AS s FROM generate_series(0, 139999) i");
        for (String query : List.of("SELECT i, s FROM t", "SELECT i, s FROM t ORDER BY s")) {
            ResultSet result = connection.createStatement().executeQuery(query);
            int count = 0;
            for (; result.next(); count++) {
                assertEquals("x".repeat(result.getInt(1) / 3 % 4) + result.getInt(1) / 5000, result.getString(2));
            }
            assertEquals(140_000, count);
        }
    }

    @Test
    void knowsWhereItIs() throws SQLException {
        ResultSet result = connection.createStatement().executeQuery("SELECT 1");
        assertTrue(result.isBeforeFirst());
        assertFails("24000", () -> result.getInt(1));
        assertTrue(result.next());
        assertEquals(1, result.getRow());
        assertFails("22023", () -> result.getInt(2));
        assertFails("42703", () -> result.getInt("absent"));
        assertFalse(result.next());
        assertFalse(result.next());
        assertTrue(result.isAfterLast());
        assertFails("24000", () -> result.getInt(1));
        result.close();
        assertFails("55000", result::next);
    }

    @Test
    void describesItsColumns() throws SQLException {
        ResultSetMetaData columns = firstRow("SELECT 1 AS a, 1::numeric(8, 2), ''::varchar(5), true, now(), ARRAY['x']")
                .getMetaData();
        List<String> described = new ArrayList<>();
        for (int i = 1; i <= columns.getColumnCount(); i++) {
            described.add(columns.getColumnLabel(i) + " " + columns.getColumnTypeName(i) + " "
                    + JDBCType.valueOf(columns.getColumnType(i)));
        }
        assertEquals(
                List.of(
                        "a int4 INTEGER",
                        "numeric numeric NUMERIC",
                        "varchar varchar VARCHAR",
                        "?column? bool BIT",
                        "now timestamptz TIMESTAMP",
                        "array _text ARRAY"),
                described);
        assertEquals(List.of(8, 2, 5), List.of(columns.getPrecision(2), columns.getScale(2), columns.getPrecision(3)));
    }
}
