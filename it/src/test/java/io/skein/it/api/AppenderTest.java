package io.skein.it.api;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.Appender;
import io.skein.Session;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AppenderTest extends OpenSession {

    @BeforeEach
    void createTable() throws SQLException {
        session.execute("CREATE TABLE t (id int PRIMARY KEY, price numeric(6, 2) CHECK (price >= 0), note varchar(8))");
    }

    @Test
    void rowsAppearTogetherAndAreIndexed() throws SQLException {
        try (Appender rows = session.appender("T");
                Session other = database.session()) {
            append(rows, 150_000);
            assertEquals(List.of(0), other.list(int.class, "SELECT count(*) FROM t"));
            assertEquals(150_000, rows.finish());
            assertEquals(List.of(150_000), other.list(int.class, "SELECT count(*) FROM t"));
        }
        assertEquals(List.of("1.24 n140000"), texts("SELECT price || ' ' || note FROM t WHERE id = 140000"));
    }

    @Test
    void unlistedColumnsTakeDefaultsAndRowsFindTheirPartitions() throws SQLException {
        session.execute("""
                CREATE TABLE "My Log" (id bigint GENERATED ALWAYS AS IDENTITY, kind char(2), body jsonb, tags varchar(3)[])
                    PARTITION BY LIST (kind);
                CREATE TABLE a PARTITION OF "My Log" FOR VALUES IN ('a');
                CREATE TABLE b PARTITION OF "My Log" DEFAULT""");
        try (Appender rows = session.appender("\"My Log\"", "body", "kind", "tags")) {
            rows.add("{\"b\":1, \"a\":2}").add('a').add(new String[] {"x"}).endRow();
            rows.add(null).add(null).add(null).endRow();
            rows.finish();
        }
        assertEquals(
                List.of("1|a |{\"a\": 2, \"b\": 1}|{x}"), texts("SELECT concat_ws('|', id, kind, body, tags) FROM a"));
        assertEquals(2, number("SELECT id FROM b"));
    }

    @Test
    void anyErrorLoadsNothingAndFreesTheSession() throws SQLException {
        assertLoadFails("42804", "expected Integer, but got java.lang.String (row 5001)", rows -> rows.add("1"));
        assertLoadFails("22003", "out of range for type integer", rows -> rows.add(1L << 40));
        assertLoadFails(
                "22000",
                "expected 3 values for [id, price, note], but got 1",
                rows -> rows.add(-1).endRow());
        assertLoadFails(
                "22000", "but got more", rows -> rows.add(-1).add(1).add("").add(1));
        assertLoadFails("55000", "expected endRow", rows -> rows.add(-1));
        assertLoadFails("22021", "0x00", rows -> rows.add(-1).add(1).add("a\0"));
        assertLoadFails(
                "22001",
                "too long",
                rows -> rows.add(-1).add(1).add("far too long").endRow());
        assertLoadFails("23514", "check", rows -> rows.add(-1).add(-1).add("").endRow());
        assertLoadFails("23505", "duplicate", rows -> rows.add(1).add(1).add("").endRow());
        assertLoadFails("57014", "user request", rows -> session.cancel());
        assertLoadFails("55000", "expected finish before close", Appender::close);
    }

    @Test
    void aLoadBelongsToTheOpenTransaction() throws SQLException {
        session.execute("BEGIN");
        session.appender("t").close();
        try (Appender rows = session.appender("t")) {
            append(rows, 3000);
            assertFails("55006", "open appender", () -> session.execute("COMMIT"));
            rows.finish();
            assertFails("55000", "appender is closed", () -> rows.add(1));
        }
        assertEquals(3000, number("SELECT count(*) FROM t"));
        session.execute("ROLLBACK");
        assertEquals(0, number("SELECT count(*) FROM t"));
    }

    @Test
    void closingTheSessionDiscardsTheLoadAndItsLock() throws SQLException {
        Session other = database.session();
        Appender rows = other.appender("t");
        append(rows, 3000);
        other.close();
        assertFails("55000", "session is closed", rows::finish);
        assertEquals(0, number("SELECT count(*) FROM t"));
        session.execute("DROP TABLE t");
    }

    @Test
    void namesAreNamesAndNotSql() throws SQLException {
        assertFails("42602", "expected a name", () -> session.appender("t; DROP TABLE t"));
        assertFails("42P01", "\"absent\"", () -> session.appender("absent"));
        assertFails("42703", "\"absent\"", () -> session.appender("t", "absent"));
        assertEquals(0, number("SELECT count(*) FROM t"));
    }

    @Test
    void aLongJdbcBatchKeepsTheNullsBeforeAColumnsFirstValue() throws SQLException {
        try (Connection jdbc = database.connect();
                PreparedStatement insert = jdbc.prepareStatement("INSERT INTO t (id, price) VALUES (?, ?)")) {
            for (int id = 0; id < 5000; id++) {
                insert.setInt(1, id);
                insert.setObject(2, id < 4500 ? null : BigDecimal.ONE);
                insert.addBatch();
            }
            assertEquals(5000, insert.executeBatch().length);
        }
        assertEquals(List.of("5000 500"), texts("SELECT count(*) || ' ' || count(price) FROM t"));
    }

    private interface Mistake {
        void make(Appender rows) throws SQLException;
    }

    private void assertLoadFails(String state, String text, Mistake mistake) throws SQLException {
        assertFails(state, text, () -> {
            try (Appender rows = session.appender("t")) {
                append(rows, 5000);
                mistake.make(rows);
                rows.finish();
            }
        });
        assertEquals(0, number("SELECT count(*) FROM t"));
    }

    private static void append(Appender rows, int count) throws SQLException {
        for (int id = 0; id < count; id++) {
            rows.add(id).add(new BigDecimal("1.235")).add("n" + id).endRow();
        }
    }
}
