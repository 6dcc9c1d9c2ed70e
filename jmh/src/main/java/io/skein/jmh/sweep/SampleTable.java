package io.skein.jmh.sweep;

import io.skein.jmh.workload.Client;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The table {@code sample}, which has an {@code id}, a {@code grp} for each hundred rows, and two columns of each type, such
 * as {@code int4_a} and {@code int4_b}. The values are in no order, 2% are NULL, and the second is never below the first.
 */
final class SampleTable {
    private static final String MOMENT = "(timestamp '2020-01-01' + n * interval '97 seconds')";
    private static final String DAY = "(date '2020-01-01' + (n / 500)::int)";
    private static final String AMOUNT = "(n * 0.01 + 1)::numeric(12, 2)";
    private static final String FRACTION = "((n + 1)::float8 / 2000000)";
    private static final String WORDS = "('Order ' || n || ' of the green tea, size ' || n % 7)";
    private static final String DOCUMENT =
            "('{\"id\": ' || n || ', \"e\": \"tea ' || n % 1000 || '\", \"tags\": [1, 2, ' || n % 7 || ']}')";
    private static final String LIST = "('[' || n || ', \"tea\", {\"id\": ' || n % 7 || '}]')";
    private static final String ADDRESS = "('10.' || n / 65536 || '.' || n / 256 % 256 || '.' || n % 256)";

    /** For each type, an expression that makes a value from an integer {@code n} of up to about a million. */
    private static final Map<String, String> VALUES = new TreeMap<>(Map.ofEntries(
            Map.entry("bool", "n % 3 = 0"),
            Map.entry("int2", "(n / 10000 + 1)::int2"),
            Map.entry("int4", "(n / 25 + 1)::int4"),
            Map.entry("int8", "n::int8 + 1"),
            Map.entry("float4", FRACTION + "::float4"),
            Map.entry("float8", FRACTION),
            Map.entry("numeric", AMOUNT),
            Map.entry("money", AMOUNT + "::money"),
            Map.entry("oid", "n::oid"),
            Map.entry("text", WORDS),
            Map.entry("bpchar", "('code ' || n % 5000)::char(12)"),
            Map.entry("citext", WORDS + "::citext"),
            Map.entry("bytea", WORDS + "::bytea"),
            Map.entry("uuid", "md5(n::text)::uuid"),
            Map.entry("mood", "(CASE n % 3 WHEN 0 THEN 'sad' WHEN 1 THEN 'calm' ELSE 'glad' END)::mood"),
            Map.entry("date", DAY),
            Map.entry("time", "time '00:00' + (n / 20)::int * interval '1 second'"),
            Map.entry("timetz", "(time '00:00' + (n / 20)::int * interval '1 second')::timetz"),
            Map.entry("timestamp", MOMENT),
            Map.entry("timestamptz", MOMENT + "::timestamptz"),
            Map.entry("interval", "(n + 1) * interval '1 second'"),
            Map.entry("json", DOCUMENT + "::json"),
            Map.entry("jsonb", DOCUMENT + "::jsonb"),
            Map.entry("json_list", LIST + "::json"),
            Map.entry("jsonb_list", LIST + "::jsonb"),
            Map.entry("inet", ADDRESS + "::inet"),
            Map.entry("cidr", ADDRESS + "::cidr"),
            Map.entry("int4range", "int4range(n, n + 9000)"),
            Map.entry("int8range", "int8range(n, n + 9000)"),
            Map.entry("numrange", "numrange(%1$s, %1$s + 90)".formatted(AMOUNT)),
            Map.entry("daterange", "daterange(%1$s, %1$s + 30)".formatted(DAY)),
            Map.entry("tsrange", "tsrange(%1$s, %1$s + interval '9 days')".formatted(MOMENT)),
            Map.entry("tstzrange", "tstzrange(%1$s, %1$s + interval '9 days')".formatted(MOMENT)),
            Map.entry("int4_array", "ARRAY[n, n % 7, 2, n % 1000]"),
            Map.entry("numeric_array", "ARRAY[%s, 2.5, 7.25, n %% 1000]".formatted(AMOUNT)),
            Map.entry("text_array", "ARRAY['tea ' || n, 'e', 'size', 'size ' || n % 7]")));

    private static final String NUMBERS = """
            SELECT i::int AS id, CASE WHEN i %% 50 <> 0 THEN (i * 69621 %% 1000003)::int END AS a
            FROM generate_series(1::bigint, %d) AS series(i)
            """;

    private SampleTable() {}

    static void defineTypes(Client client) throws SQLException {
        client.execute("SET TimeZone = 'UTC'", "CREATE TYPE mood AS ENUM ('sad', 'calm', 'glad')");
        accepts(client, "CREATE EXTENSION citext");
        accepts(client, "CREATE TYPE item AS (id int, e text)");
    }

    /** Leaves out the columns of the types that the engine lacks, so that their cases go to the next peer. */
    static void load(Client client, int rows) throws SQLException {
        List<String> columns = new ArrayList<>(List.of("id", "id %% %d AS grp".formatted(Math.max(1, rows / 100))));
        VALUES.forEach((type, value) -> {
            if (accepts(client, "SELECT " + value + " FROM (SELECT 1 AS n) AS one")) {
                columns.add(column(type + "_a", value, "a"));
                columns.add(column(type + "_b", value, "(a + 5000)"));
            }
        });
        client.execute(
                "DROP TABLE IF EXISTS sample",
                "CREATE TABLE sample AS SELECT %s FROM (%s) AS numbers"
                        .formatted(String.join(", ", columns), NUMBERS.formatted(rows)),
                "ANALYZE sample");
    }

    private static String column(String name, String value, String number) {
        return "CASE WHEN a IS NOT NULL THEN %s END AS %s".formatted(value.replaceAll("\\bn\\b", number), name);
    }

    private static boolean accepts(Client client, String sql) {
        try {
            client.execute(sql);
            return true;
        } catch (SQLException e) {
            return false;
        }
    }
}
