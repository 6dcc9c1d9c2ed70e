package io.skein.shell.demo;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;

/** pgbench's table of accounts, every tenth one marked, and the queries with which Gather Merge was first proposed. */
public final class Accounts {
    public static final int ROWS = 2_000_000;

    private static final String MARKED = " FROM pgbench_accounts WHERE filler LIKE '%foo%' ";

    /** The queries, each of which returns the marked accounts. */
    public enum Query {
        ORDER("SELECT *" + MARKED + "ORDER BY aid"),
        DISTINCT("SELECT DISTINCT *" + MARKED + "ORDER BY aid"),
        SUM("SELECT aid, sum(abalance)" + MARKED + "GROUP BY aid"),
        GROUP("SELECT *" + MARKED + "GROUP BY aid");

        private final String sql;

        Query(String sql) {
            this.sql = sql;
        }

        public String sql() {
            return sql;
        }
    }

    /** Where Skein sorts. */
    public enum Strategy {
        SERIAL("Serial"),
        SORT_OVER_GATHER("Sort over Gather"),
        GATHER_MERGE("Gather Merge over Sort");

        private final String title;

        Strategy(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }

        /** Leaves the planner no other choice. */
        public void impose(Connection connection) throws SQLException {
            execute(
                    connection,
                    "SET parallel_setup_cost = 0",
                    "SET parallel_tuple_cost = 0",
                    "SET min_parallel_table_scan_size = 0",
                    "SET enable_hashagg = off",
                    "SET enable_gathermerge = " + (this == GATHER_MERGE),
                    "SET max_parallel_workers_per_gather = " + (this == SERIAL ? "0" : "DEFAULT"));
        }
    }

    private Accounts() {}

    /** Stores the rows in a scrambled order, so that a sort has work to do. */
    public static void create(Connection connection, int rows) throws SQLException {
        execute(
                connection,
                "CREATE TABLE pgbench_accounts (aid int PRIMARY KEY, bid int, abalance int, filler char(84))",
                // The multiplier is a prime that no smaller row count shares a factor with, so each key comes once.
                """
                INSERT INTO pgbench_accounts
                SELECT aid, aid %% 20 + 1, aid %% 10001 - 5000, CASE WHEN aid %% 10 = 0 THEN 'foo' ELSE '' END
                FROM (SELECT i * 2654435761 %% %d + 1 AS aid FROM generate_series(1, %<d) AS series(i)) AS keys
                """.formatted(rows),
                "ANALYZE");
    }

    private static void execute(Connection connection, String... statements) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }
}
