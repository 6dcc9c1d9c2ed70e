package io.skein.it.replication;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.TimeZone;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PublishedValuesTest extends WithPublisher {
    /** A type and its values on each line. */
    private static final String EDGES = """
            int2 | -32768 | 32767
            int8 | -9223372036854775808 | 9223372036854775807
            float4 | NaN | -Infinity | 1e-45 | 3.4028235e38 | -0
            float8 | NaN | Infinity | 5e-324 | 0.30000000000000004
            numeric | NaN | -Infinity | 1e400 | 1e-400 | 1.500
            numeric(60, 30) | NaN | 123456789012345678901234567890.123456789012345678901234567891
            numeric(5, 2) | NaN | -999.99
            bool | t | f
            text |  | \\N | \\. | 😀
            char(3) |  | é
            bpchar | a
            "char" | a
            name | a
            oid | 4294967295
            bytea | \\x | \\x005c
            date | infinity | -infinity | 4713-01-01 BC | 5874897-12-31 | 1582-10-10
            time | 24:00 | 00:00:00.000001
            timetz | 12:00+05:45
            timestamp | infinity | 4713-01-01 00:00 BC | 294276-12-31 23:59:59.999999
            timestamptz | -infinity | 1800-01-01 00:00+00 | 0001-01-01 00:00+00 BC | 2021-03-14 02:30-08
            interval | -178000000 years | 1 mon -1 day 2562047788:00:54.775807
            interval day to second(1) | 1 day 00:00:01.5
            interval year | 3
            uuid | ffffffff-ffff-ffff-ffff-ffffffffffff
            json | {"a": 1,  "a": "\\u0000"} | null
            jsonb | {"a": 1e100, "b": "\\n"} | null
            text[] | {} | {"NULL",NULL,"","a,\\"b"}
            varchar(2)[] | {ab}
            timestamptz[] | {infinity,"2020-01-01 00:00+02"}
            bytea[] | {"\\\\x00"}
            box[] | {(1,1),(0,0);(2,2),(0,0)}
            int2vector | 1 2
            bit(3) | 101
            money | 1.5
            tstzrange | [2020-01-01 00:00+02,)
            pg_lsn | 1/2""";

    @Test
    void edgeValuesAreCopiedStreamedAndFoundAgainInAnyTimeZone() throws SQLException {
        List<String> tables = new ArrayList<>();
        for (String line : EDGES.lines().toList()) {
            List<String> fields = List.of(line.split(" \\| ", -1));
            String table = "\"of " + fields.get(0).replace('"', '_') + "\"";
            pair.remote(
                    "CREATE TABLE %s (n int, v %s)".formatted(table, fields.get(0)),
                    "ALTER TABLE " + table + " REPLICA IDENTITY FULL",
                    "ALTER PUBLICATION p ADD TABLE " + table,
                    fields.stream()
                            .skip(1)
                            .map(value -> ", (1, '" + value + "')")
                            .collect(Collectors.joining("", "INSERT INTO " + table + " VALUES (1, NULL)", "")));
            tables.add(table);
        }
        TimeZone usual = TimeZone.getDefault();
        TimeZone.setDefault(TimeZone.getTimeZone("Asia/Kathmandu"));
        try {
            pair.subscribe("");
            pair.catchUp();
        } finally {
            TimeZone.setDefault(usual);
        }
        for (String table : tables) {
            pair.remote("INSERT INTO " + table + " TABLE " + table, "UPDATE " + table + " SET n = 2");
        }

        pair.local("SET TimeZone = 'UTC'");
        pair.assertSame(tables.stream()
                .map(table -> "SELECT n, md5(v::text) FROM " + table + " ORDER BY 2")
                .toArray(String[]::new));
    }

    @ParameterizedTest
    @ValueSource(strings = {"on", "parallel"})
    void savepointsKeyChangesAndOutOfLineValuesSurviveStreamingOnOneThread(String streaming) throws SQLException {
        pair.open(home + "?threads=1");
        pair.remote(
                "CREATE TABLE wide (k text PRIMARY KEY, body text, n int)",
                "ALTER TABLE wide ALTER k SET STORAGE EXTERNAL, ALTER body SET STORAGE EXTERNAL",
                "INSERT INTO wide VALUES (repeat('k', 2500), repeat('b', 9000), 0)",
                "ALTER PUBLICATION p ADD TABLE wide");
        pair.subscribe("streaming = " + streaming);
        pair.catchUp();
        pair.remote("""
                BEGIN; UPDATE wide SET n = 1; SAVEPOINT a; SAVEPOINT b;
                INSERT INTO t SELECT generate_series(101, 2000); RELEASE b; ALTER TABLE t ADD gone int; TRUNCATE wide;
                INSERT INTO t SELECT generate_series(2001, 4000); ROLLBACK TO a;
                INSERT INTO t SELECT generate_series(1500, 3500); UPDATE wide SET k = 'short'; COMMIT""");

        pair.assertSame(ROWS, "TABLE wide");
    }

    @Test
    void rangesAndMoneyArriveAsThemselves() throws SQLException {
        String columns = " (r numrange PRIMARY KEY, m money, t timetz)";
        pair.remote(
                "CREATE TABLE made" + columns,
                "CREATE TABLE given" + columns,
                "ALTER PUBLICATION p ADD TABLE made, given");
        pair.local("CREATE TABLE given" + columns);
        pair.subscribe("");
        pair.catchUp();
        for (String table : List.of("made", "given")) {
            pair.remote(
                    "INSERT INTO " + table + " VALUES ('[1,2.5)', 1234.5, '12:00+02')",
                    "UPDATE " + table + " SET m = m * 2");
        }

        pair.assertSame("TABLE made", "TABLE given");
        String types = "SELECT pg_typeof(r), pg_typeof(m), pg_typeof(t) FROM ";
        assertEquals("numrange money time with time zone", pair.localValue(types + "made"));
        assertEquals("numrange money time with time zone", pair.localValue(types + "given"));
    }

    @Test
    void generatedColumnsArriveOnlyIfTheyArePublished() throws SQLException {
        pair.remote(
                "ALTER TABLE t ADD twice int GENERATED ALWAYS AS (2 * v) STORED",
                "CREATE TABLE bare ()",
                "INSERT INTO bare DEFAULT VALUES",
                "ALTER PUBLICATION p ADD TABLE bare");
        pair.subscribe("");
        pair.catchUp();
        pair.remote("UPDATE t SET v = 0 WHERE id = 1", "INSERT INTO bare DEFAULT VALUES");
        pair.assertSame("SELECT count(*) FROM bare");
        assertEquals("1 0", pair.localValue("SELECT * FROM t WHERE id = 1"));

        assumeTrue(pair.version() >= 18);
        pair.remote("ALTER PUBLICATION p SET (publish_generated_columns = stored)", "UPDATE t SET v = 1 WHERE id = 1");
        pair.assertSame(ROWS);
    }
}
