package io.skein.it.api;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.skein.Column;
import io.skein.Result;
import io.skein.TableSource;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ResultTest extends OpenSession {
    private enum Colour {
        RED,
        GREEN
    }

    private record Everything(
            boolean truth,
            byte tiny,
            short small,
            int orderId,
            long large,
            float single,
            double precise,
            char letter,
            String text,
            Colour colour,
            BigDecimal price,
            BigInteger huge,
            UUID id,
            LocalDate day,
            LocalTime clock,
            LocalDateTime local,
            Instant moment,
            OffsetDateTime shifted,
            Duration pause,
            Integer missing) {}

    @Test
    void everyClassSurvivesTheWayInAndOut() throws SQLException {
        Everything row = new Everything(
                true,
                (byte) -7,
                Short.MIN_VALUE,
                42,
                Long.MAX_VALUE,
                0.1f,
                Math.PI,
                'é',
                "a😀",
                Colour.GREEN,
                new BigDecimal("-12.50"),
                BigInteger.TEN.pow(30),
                new UUID(-1, 2),
                LocalDate.of(1969, 12, 31),
                LocalTime.of(23, 59, 1, 5000),
                LocalDateTime.of(2024, 3, 31, 2, 30),
                Instant.ofEpochSecond(-1, 1000),
                OffsetDateTime.of(2020, 1, 1, 0, 0, 0, 0, ZoneOffset.UTC),
                Duration.ofHours(-49),
                null);
        database.registerTable("source", TableSource.ofRecords(Everything.class, List.of(row)));
        session.execute("SET TimeZone = 'Europe/Berlin'; CREATE TABLE stored AS TABLE source");
        assertEquals(List.of(row), session.list(Everything.class, "TABLE stored"));
        assertEquals(
                42,
                number(
                        "SELECT order_id FROM stored WHERE id = ? AND moment = ? AND day = ?",
                        row.id(),
                        row.moment(),
                        "1969-12-31"));
        assertEquals(List.of("1969-12-31 23:59:59.000001"), texts("SELECT moment AT TIME ZONE 'UTC' FROM stored"));
    }

    @Test
    void arraysAndBytesAreJavaArrays() throws SQLException {
        assertArrayEquals(
                new long[] {1, 2},
                session.list(long[].class, "SELECT ?", new int[] {1, 2}).get(0));
        assertArrayEquals(
                new String[] {"", null},
                session.list(String[].class, "SELECT ARRAY['', NULL]").get(0));
        assertArrayEquals(
                new byte[] {0, -1},
                session.list(byte[].class, "SELECT ?", new byte[] {0, -1}).get(0));
    }

    @Test
    void aCollectionIsWrittenAsAnArray() throws SQLException {
        String query = "SELECT count(*) FROM generate_series(1, 5) n WHERE n = ANY (?)";
        assertEquals(2, number(query, Arrays.asList(null, 2L, 4L, 9L)));
        assertEquals(0, number(query, List.of()));
        assertEquals(List.of("{\"a,b\",NULL}"), texts("SELECT ?", Arrays.asList("a,b", null)));
        assertEquals(List.of("{RED}"), texts("SELECT ?", EnumSet.of(Colour.RED)));
        assertFails("42804", "an element of parameter 1", () -> number(query, List.of(1, "two")));
    }

    @Test
    void batchesHoldEveryRowWithZeroForNull() throws SQLException {
        long sum = 0;
        double halves = 0;
        int nulls = 0;
        try (Result result =
                session.query("SELECT nullif(n, 7) AS n, n / 2.0 AS half FROM generate_series(1, 5000) n")) {
            assertEquals(
                    List.of(new Column("n", Integer.class), new Column("half", BigDecimal.class)), result.columns());
            while (result.nextBatch()) {
                sum += Arrays.stream(result.longs(0)).sum();
                halves += Arrays.stream(result.doubles(1)).sum();
                for (boolean isNull : result.nulls(0)) {
                    nulls += isNull ? 1 : 0;
                }
            }
            assertEquals(0, result.size());
        }
        assertEquals(List.of(12_502_493L, 6_251_250.0, 1), List.of(sum, halves, nulls));
    }

    @Test
    void aWrongClassNamesTheRightOne() throws SQLException {
        record Named(int name) {}
        assertFails(
                "42804",
                "cannot be read as int: expected String",
                () -> session.list(Named.class, "SELECT 'x' AS name WHERE false"));
        assertFails(
                "42703",
                "Named.name, but the result has [other]",
                () -> session.list(Named.class, "SELECT 1 AS other"));
        assertFails("22004", "expected Integer", () -> session.list(Named.class, "SELECT NULL::int AS name"));
        assertFails("22003", "3000000000", () -> session.list(int.class, "SELECT 3000000000"));
        assertFails("22003", "1.5", () -> session.list(long.class, "SELECT 1.5"));
        assertFails("22003", "1 mon", () -> session.list(Duration.class, "SELECT interval '1 month'"));
        assertFails("22P02", "[RED, GREEN]", () -> session.list(Colour.class, "SELECT 'BLUE'"));
        try (Result result = session.query("SELECT current_date")) {
            assertFails("24000", "expected nextBatch", () -> result.rows(LocalDate.class));
            result.nextBatch();
            assertFails("42804", "expected LocalDate", () -> result.longs(0));
            assertContains(
                    "from 0 to 0",
                    assertThrows(IndexOutOfBoundsException.class, () -> result.nulls(1))
                            .getMessage());
        }
    }

    @Test
    void whatARecordsConstructorThrowsIsTheCause() {
        record Positive(int n) {
            Positive {
                Objects.checkIndex(n, 10);
            }
        }
        SQLException failure = assertFails("38000", "Positive", () -> session.list(Positive.class, "SELECT -1 AS n"));
        assertEquals(IndexOutOfBoundsException.class, failure.getCause().getClass());
    }

    @Test
    void executeUndoesAQuerysEffectsWhenItsLastRowFails() throws SQLException {
        String query = "SELECT set_config('work_mem', '7MB', false), 1 / (g - 9000) FROM generate_series(1, 9000) g";
        assertFails("22012", "zero", () -> session.execute(query));
        assertEquals(List.of("1TB"), texts("SHOW work_mem"));
    }
}
