package io.skein.it.api;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.Appender;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.OffsetTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FurtherScalarValuesTest extends OpenSession {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name      | a       | a
            "char"    | abc     | a
            citext    | Ab      | Ab
            int4range | [1,2]   | [1,3)
            """)
    void areAppendedAndReadAsStrings(String type, String given, String read) throws SQLException {
        session.execute("CREATE TABLE t (a " + type + ")");
        try (Appender rows = session.appender("t")) {
            rows.add(given).endRow();
            rows.finish();
        }
        assertEquals(List.of(read), session.list(Object.class, "TABLE t"));
    }

    @Test
    void moneyOidAndTimetzHaveClassesOfTheirOwn() throws SQLException {
        session.execute("CREATE TABLE t (m money, o oid, z timetz)");
        BigDecimal amount = new BigDecimal("-1000.50");
        OffsetTime time = OffsetTime.parse("01:00+02:00");
        try (Appender rows = session.appender("t")) {
            rows.add(amount).add(4_294_967_295L).add(time).endRow();
            rows.finish();
        }
        assertEquals(List.of(amount), session.list(Object.class, "SELECT m FROM t"));
        assertEquals(List.of(4_294_967_295L), session.list(Object.class, "SELECT o FROM t"));
        assertEquals(List.of(time), session.list(Object.class, "SELECT z FROM t WHERE z = ?", time));
        try (Appender rows = session.appender("t")) {
            assertFails("22003", "out of range", () -> rows.add(new BigDecimal("0.001")));
        }
        try (Appender rows = session.appender("t")) {
            assertFails("22003", "out of range", () -> rows.add(amount).add(-1L));
        }
    }
}
