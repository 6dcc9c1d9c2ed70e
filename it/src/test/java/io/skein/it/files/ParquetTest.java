package io.skein.it.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParquetTest extends FilesFixture {
    /** Both engines read these alike. Each is a column that is NULL in every seventh row. */
    private static final List<String> VALUES = List.of(
            "i % 2 = 0",
            "(i % 999 - 500)::int2",
            "(i * 7919 - 9999)::int4",
            "i * -7777777777",
            "(i % 64 * 0.25)::float4",
            "(i * 0.5)::float8",
            "(i * -0.01)::decimal(9, 2)",
            "(i * 1000000.001)::decimal(18, 3)",
            "(i * -12345678901234.5678)::decimal(30, 6)",
            "'é' || i",
            "'few' || (i % 3)",
            "('b' || i)::bytea",
            "date '1960-01-01' + i::int",
            "time '01:00' + i * interval '1 millisecond'",
            "timestamp '1969-12-31' + i * interval '1000001 microseconds'",
            "timestamptz '2024-01-01 00:00+00'",
            "i * interval '1 second' + interval '1 month 2 days'",
            "md5(i::text)::uuid",
            "ARRAY[i, NULL]",
            "CASE WHEN i % 2 = 0 THEN ARRAY['a' || i] ELSE ARRAY[]::text[] END",
            "'infinity'::date",
            "'-infinity'::timestamp");

    private static final String SAMPLE = IntStream.range(0, VALUES.size())
            .mapToObj(at -> "CASE WHEN i % 7 <> " + at % 7 + " THEN " + VALUES.get(at) + " END AS c" + at)
            .collect(Collectors.joining(", ", "SELECT i, ", " FROM generate_series(1::int8, 40000) g(i)"));

    @ParameterizedTest
    @CsvSource({"snappy, V1", "zstd, V2", "gzip, V1", "lz4, V2", "uncompressed, V2"})
    void exchangesEveryTypeWithDuckDb(String compression, String version) throws SQLException {
        String difference = "SELECT count(*), (SELECT count(*) FROM (" + SAMPLE
                + " EXCEPT ALL SELECT * FROM read_parquet('@f')) lost) FROM read_parquet('@f')";
        runOnDuckDb("COPY (" + SAMPLE + ") TO '@f' (FORMAT parquet, ROW_GROUP_SIZE 16000, COMPRESSION " + compression
                + ", PARQUET_VERSION " + version + ")");
        assertEquals(List.of("40000 0"), rows(difference));
        run("COPY (" + SAMPLE + ") TO '@f' (FORMAT parquet, COMPRESSION " + compression + ")");
        assertEquals(List.of("40000 0"), rowsOnDuckDb(difference));
        assertEquals(List.of("40000 0"), rows(difference));
    }

    @Test
    void nestedValuesBecomeRowsArraysAndJsonb() throws SQLException {
        runOnDuckDb(
                "COPY (SELECT {'a': 1, 'b': [{'c': 'x'}, NULL]} AS s, [[1], [], NULL, [2, 3]] AS l, MAP {1: [true], 2: NULL} AS m, 18446744073709551615::ubigint AS u) TO '@f' (FORMAT parquet)");
        assertEquals(
                List.of("1 x [[1], [], null, [2, 3]] {\"1\": [true], \"2\": null} 18446744073709551615"),
                rows("SELECT (s).a, ((s).b)[1].c, l, m, u FROM read_parquet('@f')"));
        run("COPY (SELECT s FROM read_parquet('@f')) TO '@g' (FORMAT parquet)");
        assertEquals(
                List.of("{'a': 1, 'b': [{'c': x}, NULL]}"), rowsOnDuckDb("SELECT s::text FROM read_parquet('@g')"));
    }

    @Test
    void aTableComesBackWithItsOwnTypes() throws SQLException {
        run("""
                CREATE TYPE mood AS ENUM ('sad', 'glad'); CREATE TYPE pair AS (a int, m mood);
                CREATE TABLE t (id int GENERATED ALWAYS AS IDENTITY, m mood, ms mood[], p pair, host inet, doc jsonb, n numeric, short varchar(2));
                INSERT INTO t VALUES (DEFAULT, 'glad', '{sad}', (1, 'sad'), '10.0.0.1', '{"a": 1}', 1.25, 'ab');
                COPY t TO '@f' (FORMAT parquet); COPY t FROM '@f' (FORMAT parquet)""");
        assertEquals(List.of("2"), rows("SELECT count(*) FROM t GROUP BY t::text"));
        run("COPY (SELECT 'abc' AS short) TO '@f' (FORMAT parquet)");
        assertFails("22001", "COPY t (short) FROM '@f' (FORMAT parquet)");
        run("CREATE TYPE swapped AS (m mood, a int); COPY (SELECT ('sad', 1)::swapped AS p) TO '@g' (FORMAT parquet)");
        assertFails("42804", "COPY t (p) FROM '@g' (FORMAT parquet)");
        assertFails("22P04", "COPY t FROM '@f' (FORMAT parquet)");
    }

    @Test
    void skipsWhatCannotMatchAndNothingElse() throws SQLException {
        runOnDuckDb("""
                COPY (SELECT i, i % 100 * 2 AS even, repeat('k', i % 50) AS word, CASE WHEN i = 5 THEN 'NaN' ELSE i::text END::float8 AS x, nullif(i, 7) AS gap
                FROM range(100000) g(i)) TO '@f' (FORMAT parquet, ROW_GROUP_SIZE 10240)""");
        run(
                "CREATE VIEW f AS SELECT * FROM read_parquet('@f'); CREATE TABLE t AS TABLE f; CREATE TABLE few AS SELECT 50000::int8 AS k");
        assertEquals(9, figure("Skipped by Statistics", "SELECT * FROM f WHERE i = 50000"));
        assertEquals(9, figure("Skipped by Statistics", "SELECT * FROM f JOIN few ON k = i"));
        assertEquals(10, figure("Skipped by Bloom Filter", "SELECT * FROM f WHERE even = 51"));
        assertTrue(figure("Skipped by Statistics", "SELECT * FROM f ORDER BY i DESC LIMIT 3") > 0);
        for (String rest : List.of(
                "WHERE x > 99998 ORDER BY i",
                "ORDER BY gap DESC LIMIT 2",
                "ORDER BY x DESC LIMIT 2",
                "WHERE even = 52 AND i BETWEEN 30000 AND 30400 ORDER BY i",
                "WHERE word IN (repeat('k', 3), 'none') AND i < 99 ORDER BY i",
                "WHERE word = '" + "k".repeat(45) + "' AND i > 99900 ORDER BY i")) {
            assertEquals(rows("SELECT * FROM t " + rest), rows("SELECT * FROM f " + rest), rest);
        }
    }

    @Test
    void aValueThatTheFormatCannotHoldLeavesNoFile() throws IOException {
        assertFails("22003", "COPY (SELECT 'NaN'::numeric AS n) TO '@f' (FORMAT parquet)");
        assertFails(
                "22003",
                "COPY (SELECT CASE WHEN i < 200000 THEN 1 ELSE 0.5 END AS n FROM generate_series(1, 200000) i) TO '@f' (FORMAT parquet)");
        assertFails(
                "22008",
                "COPY (SELECT 1 AS k, interval '1 microsecond' AS span) TO '@f' (FORMAT parquet, PARTITION_BY (k))");
        assertFails("0A000", "COPY (SELECT ARRAY[[1]] AS grid) TO '@f' (FORMAT parquet)");
        assertFails("0A000", "COPY (SELECT '[0:0]={1}'::int[] AS shifted) TO '@f' (FORMAT parquet)");
        assertEquals(List.of(), files());
    }

    /** Give {@code -Dseconds} to search for longer. */
    @Test
    void aDamagedFileIsReadOrRefusedByName() throws Exception {
        String small = SAMPLE.replace("40000", "60");
        run("COPY (" + small + ") TO '@0' (FORMAT parquet)");
        runOnDuckDb("COPY (" + small + ") TO '@1' (FORMAT parquet, COMPRESSION uncompressed)");
        runOnDuckDb("COPY (" + small + ") TO '@2' (FORMAT parquet, COMPRESSION uncompressed, PARQUET_VERSION V2)");
        runOnDuckDb(
                "COPY (SELECT [[i], []] AS l, MAP {i: {'a': 'b'}} AS m, i FROM range(60) g(i)) TO '@3' (FORMAT parquet, COMPRESSION zstd)");
        Random random = new Random(Long.getLong("seed", 1));
        long end = System.nanoTime() + Long.getLong("seconds", 0) * 1_000_000_000;
        for (int round = 0; round < 400 || System.nanoTime() < end; round++) {
            byte[] bytes = Files.readAllBytes(folder.resolve("" + round % 4));
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                bytes[random.nextInt(bytes.length)] =
                        (byte) (random.nextBoolean() ? random.nextInt(256) : -random.nextInt(2));
            }
            Files.write(
                    folder.resolve("bad"),
                    round % 50 == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes);
            try {
                rows("SELECT max(length(f::text)) FROM read_parquet('@bad') f"
                        + (round % 3 == 0 ? " WHERE i IN (5, 50)" : ""));
            } catch (SQLException refusal) {
                boolean ofTheQuery = refusal.getSQLState().startsWith("42");
                assertTrue(
                        !refusal.getSQLState().startsWith("XX")
                                && (ofTheQuery || refusal.getMessage().contains("bad")),
                        () -> fail(refusal));
            }
        }
    }
}
