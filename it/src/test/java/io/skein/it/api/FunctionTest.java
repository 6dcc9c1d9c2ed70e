package io.skein.it.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class FunctionTest extends OpenSession {

    @Test
    void overloadsAreChosenByTypeAndNullSkipsTheCall() throws SQLException {
        database.registerFunction("twice", long.class, long.class, n -> 2 * n);
        database.registerFunction("twice", String.class, String.class, text -> text.isEmpty() ? null : text + text);
        database.registerFunction("later", LocalDate.class, int.class, LocalDate.class, (day, n) -> day.plusDays(n));
        database.registerFunction(
                "joined", List.of(int.class, int.class, boolean.class), String.class, Object::toString);
        assertEquals(
                List.of("42|abab|2024-02-29|[1, 2, true]"),
                texts(
                        "SELECT concat_ws('|', twice(21), twice('ab'), twice(''), twice(NULL::int), later('2024-02-28', 1), joined(1, 2, true))"));
        assertFails("42883", "twice(date)", () -> texts("SELECT twice(current_date)"));
    }

    @Test
    void callsAreMadeRowByRowAndOnlyForRowsThatAreRead() throws SQLException {
        AtomicInteger calls = new AtomicInteger();
        database.registerFunction("tick", int.class, int.class, n -> calls.incrementAndGet());
        assertEquals(List.of("1,2", "3,4"), texts("SELECT tick(n) || ',' || tick(n) FROM generate_series(1, 2) n"));
        assertEquals(List.of("2"), texts("SELECT n::text FROM generate_series(1, 99) n WHERE tick(n) = 6 LIMIT 1"));
        assertEquals(List.of(), texts("SELECT (SELECT tick(1))::text FROM generate_series(1, 0)"));
        assertEquals(6, calls.get());
    }

    @Test
    void aFunctionRunsInParallelAndIsNotTakenForACast() throws SQLException {
        database.registerFunction("half", int.class, BigDecimal.class, n -> BigDecimal.valueOf(n * 5L, 1));
        session.execute("CREATE TABLE t AS SELECT n FROM generate_series(1, 50000) n");
        assertContains("Parallel Seq Scan", plan("SELECT sum(n) FROM t WHERE half(n) = 4"));
        assertContains("half(n)", plan("SELECT sum(n) FROM t WHERE half(n) = 4"));
        assertEquals(8, number("SELECT sum(n) FROM t WHERE half(n) = 4"));
    }

    @Test
    void aPreparedStatementSeesTheFunctionThatReplacedItsOwn() throws SQLException {
        try (Connection jdbc = database.connect();
                PreparedStatement call = jdbc.prepareStatement("SELECT step(1)")) {
            for (int step : new int[] {1, 10}) {
                database.registerFunction("step", int.class, int.class, n -> n + step);
                try (ResultSet rows = call.executeQuery()) {
                    rows.next();
                    assertEquals(1 + step, rows.getInt(1));
                }
            }
        }
    }

    @Test
    void anExceptionFailsTheStatementAndIsItsCause() throws SQLException {
        RuntimeException thrown = new IllegalStateException("no");
        database.registerFunction(
                "picky",
                int.class,
                int.class,
                n -> Optional.of(n).filter(m -> m != 40_000).orElseThrow(() -> thrown));
        session.execute("CREATE TABLE t AS SELECT n FROM generate_series(1, 50000) n");
        assertSame(
                thrown,
                assertFails(
                                "38000",
                                "function \"picky\"",
                                () -> session.execute("INSERT INTO t SELECT picky(n) FROM t"))
                        .getCause());
        assertEquals(50_000, number("SELECT count(*) FROM t"));
    }

    @Test
    void aFunctionCannotUseTheSessionThatCallsIt() throws SQLException {
        database.registerFunction(
                "nested",
                int.class,
                String.class,
                n -> assertThrows(SQLException.class, () -> session.execute("SELECT 1"))
                        .getSQLState());
        assertEquals(List.of("55006"), texts("SELECT nested(1)"));
    }

    @Test
    void builtInNamesAndClassesWithoutATypeAreRefused() {
        for (String name : List.of("lower", "SUM", "coalesce", "date")) {
            assertFails("42723", "built in", () -> database.registerFunction(name, int.class, int.class, n -> n));
        }
        assertContains(
                "java.lang.Thread, which has no SQL type",
                assertThrows(
                                IllegalArgumentException.class,
                                () -> database.registerFunction("f", Thread.class, int.class, thread -> 1))
                        .getMessage());
    }
}
