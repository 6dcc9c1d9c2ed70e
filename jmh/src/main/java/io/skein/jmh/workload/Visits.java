package io.skein.jmh.workload;

import java.sql.SQLException;

/** A star schema of a shop's page views, with skewed strings and keys, and one query for each parallel operator. */
public final class Visits {
    public static final int ROWS = 2_000_000;

    /** Each spends most of its time in the operator that it is named for. */
    public enum Query {
        SCAN("SELECT count(*), sum(amount) FROM visits WHERE url LIKE '%page/12%'"),
        FEW_GROUPS("SELECT country, extract(year FROM day), count(*), avg(amount) FROM visits GROUP BY 1, 2"),
        MANY_GROUPS("SELECT url, count(*) FROM visits GROUP BY url ORDER BY 2 DESC, 1 LIMIT 10"),
        COUNT_DISTINCT("SELECT country, count(DISTINCT visitor), sum(amount) FROM visits GROUP BY country"),
        STAR_JOIN("""
                SELECT category, segment, sum(amount) FROM visits JOIN products USING (product) JOIN visitors USING (visitor)
                WHERE segment <> 'segment 3' GROUP BY 1, 2
                """),
        STRING_JOIN("""
                SELECT count(*) FROM visits
                JOIN (SELECT url FROM visits WHERE product < 100 GROUP BY url) AS seen USING (url)
                """),
        TOP_N("SELECT * FROM visits ORDER BY amount DESC, id LIMIT 10"),
        SORT("SELECT max(id) FROM (SELECT id FROM visits ORDER BY url, id OFFSET 10) AS sorted"),
        WINDOW("""
                SELECT count(*), sum(amount)
                FROM (SELECT amount, rank() OVER (PARTITION BY visitor ORDER BY day DESC) AS n FROM visits) AS ranked
                WHERE n <= 3
                """);

        private final String sql;

        Query(String sql) {
            this.sql = sql;
        }

        public String sql() {
            return sql;
        }
    }

    private Visits() {}

    public static void create(Client client, int rows) throws SQLException {
        client.execute(
                """
                CREATE TABLE visits AS
                SELECT i AS id, %s AS visitor, (i * 69621 %% 100003 %% 20000)::int AS product, 'country ' || %s AS country,
                    'https://example.com/shop/page/' || %s AS url, date '2020-01-01' + (i * 7 %% 1000)::int AS day,
                    ((i * 1103515245 %% 100019) * 0.01)::numeric(12, 2) AS amount
                FROM generate_series(1::bigint, %d) AS series(i)
                """.formatted(skewed(2654435761L, 500_000), skewed(16807, 200), skewed(40503, 200_000), rows),
                """
                CREATE TABLE products AS
                SELECT i::int AS product, 'category ' || i % 25 AS category FROM generate_series(0, 19999) AS series(i)
                """,
                """
                CREATE TABLE visitors AS
                SELECT i::int AS visitor, 'segment ' || i % 7 AS segment FROM generate_series(0, 499999) AS series(i)
                """);
    }

    /** An integer below a bound that is mostly small: half of the rows have the first sixteenth of the values. */
    private static String skewed(long multiplier, int bound) {
        return "floor(power((i * %d %% 1000003)::float8 / 1000003, 4) * %d)::int".formatted(multiplier, bound);
    }
}
