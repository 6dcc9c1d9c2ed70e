package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.OffsetTime;
import java.util.List;
import org.junit.jupiter.api.Test;

class FurtherScalarsTest extends LikePgjdbc {
    @Test
    void gettersReadThem() throws SQLException {
        ResultSet row =
                firstRow("SELECT 4294967295::oid, 'a'::name, 'b'::\"char\", timetz '12:00:01.5+02', int4range(1, 2)");
        assertEquals(4_294_967_295L, row.getObject(1));
        assertEquals("a", row.getObject(2));
        assertEquals("b", row.getObject(3));
        assertEquals(
                Instant.parse("1970-01-01T10:00:01.5Z").toEpochMilli(),
                row.getTime(4).getTime());
        assertEquals("[1,2)", row.getObject(5).toString());
    }

    @Test
    void moneyIsANumberAndTimetzAnOffsetTime() throws SQLException {
        OffsetTime time = OffsetTime.parse("12:00:01.5-03:30");
        try (PreparedStatement query = connection.prepareStatement("SELECT 12.5::money, ?")) {
            query.setObject(1, time);
            ResultSet row = query.executeQuery();
            row.next();
            assertEquals(12.5, row.getObject(1));
            assertEquals(new BigDecimal("12.50"), row.getBigDecimal(1));
            assertEquals(12, row.getLong(1));
            assertEquals(time, row.getObject(2, OffsetTime.class));
            assertEquals(row.getTime(2), row.getObject(2));
        }
    }

    @Test
    void metadataDescribesThem() throws SQLException {
        ResultSetMetaData columns =
                firstRow("SELECT 1::money, 1::oid, 'a'::name, current_time(2)").getMetaData();
        assertTrue(columns.isCurrency(1));
        assertFalse(columns.isCurrency(2));
        assertEquals(Types.DOUBLE, columns.getColumnType(1));
        assertFalse(columns.isSigned(1));
        assertFalse(columns.isSigned(2));
        assertTrue(columns.isCaseSensitive(3));
        assertEquals(Types.TIME, columns.getColumnType(4));
        assertEquals("timetz", columns.getColumnTypeName(4));
        assertEquals(17, columns.getPrecision(4));
    }

    @Test
    void parametersAreAssignedToThem() throws SQLException {
        execute(connection, "CREATE TABLE t (m money, o oid, n name, r int4range)");
        try (PreparedStatement insert = connection.prepareStatement("INSERT INTO t VALUES (?, ?, ?, ?)")) {
            insert.setBigDecimal(1, new BigDecimal("1234.565"));
            insert.setLong(2, 4_294_967_295L);
            insert.setString(3, "a");
            insert.setObject(4, "[1,2]", Types.OTHER);
            insert.executeUpdate();
        }
        assertEquals(List.of("$1,234.57 4294967295 a [1,3)"), rows(connection, "TABLE t"));
    }
}
