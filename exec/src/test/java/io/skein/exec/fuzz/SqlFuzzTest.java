package io.skein.exec.fuzz;

import io.skein.core.error.SqlError;
import io.skein.exec.client.Databases;
import io.skein.exec.session.SqlSession;
import io.skein.planner.sql.parse.Parser;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An input is SQL. If it parses, it is run as it is, and again with extreme values in place of some literals. */
class SqlFuzzTest extends SessionFuzzTarget {
    private static final String TABLES = """
            CREATE TABLE t (a int PRIMARY KEY, b bigint, n numeric(9,2), f float8, s text, d date, j jsonb, r int[]);
            INSERT INTO t VALUES (1, 9223372036854775807, 1.5, 'NaN', 'é,b', '2024-02-29', '{"k":[1,null]}', '{1,NULL}'),
                (2, -1, -0.01, 1e308, '', 'infinity', '[]', '{}'), (3, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
            CREATE TABLE p (a int, s text) PARTITION BY RANGE (a);
            CREATE TABLE p1 PARTITION OF p FOR VALUES FROM (0) TO (10)""";

    private static final Pattern SUBSCRIPTION = Pattern.compile("(?iu)subscription");
    private static final Pattern LITERAL = Pattern.compile("'[^']*'|\\b\\d+(\\.\\d+)?\\b");
    private static final List<String> NUMBERS = List.of(
            "0",
            "(-1)",
            "NULL",
            "64",
            "65536",
            "2147483647",
            "(-2147483648)",
            "9223372036854775807",
            "(-9223372036854775808)",
            "0.5",
            "1e308",
            "1e-400",
            "'NaN'",
            "'-Infinity'");
    private static final List<String> TEXTS = List.of(
            "''",
            "NULL",
            "'\\'",
            "'𝄞'",
            "'infinity'",
            "'-infinity'",
            "'4713-01-01 BC'",
            "'294276-12-31 23:59:59'",
            "'5874897-12-31'",
            "'24:00'",
            "'178956970 years'",
            "'-2147483648 days'",
            "'2562047788 hours'",
            "'{}'",
            "'[]'",
            "'null'",
            "'{NULL}'",
            "'1e2147483647'",
            "'99999999999999999999'");

    @Override
    protected List<byte[]> seeds() throws Exception {
        return utf8(Files.readAllLines(resource("seeds.sql")).stream());
    }

    @Override
    protected void check(byte[] input) {
        String sql = new String(input, StandardCharsets.UTF_8);
        // A subscription would connect to whatever host the fuzzer has made up, so it is only parsed.
        if (!parses(sql) || SUBSCRIPTION.matcher(sql).find()) {
            return;
        }
        SqlSession session = Databases.connect("mem:", options("off"));
        try {
            run(session, TABLES);
            attempt(session, sql);
            attempt(session, withExtremes(sql));
        } finally {
            close(session);
        }
    }

    private static boolean parses(String sql) {
        try {
            return !Parser.parse(sql, false).isEmpty();
        } catch (SqlError error) {
            requireClear(error);
            return false;
        }
    }

    /** Changing bytes at random would take long to spell these. */
    private static String withExtremes(String sql) {
        Random random = new Random(sql.hashCode());
        return LITERAL.matcher(sql).replaceAll(literal -> {
            List<String> extremes = literal.group().startsWith("'") ? TEXTS : NUMBERS;
            return Matcher.quoteReplacement(
                    random.nextInt(3) == 0 ? extremes.get(random.nextInt(extremes.size())) : literal.group());
        });
    }
}
