package io.skein.shell.demo;

import io.skein.shell.demo.Accounts.Query;
import io.skein.shell.demo.Accounts.Strategy;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** Builds the table of accounts, shows a Gather Merge at work, and times each query under three plans. */
public final class Demo {
    private static final int WARM_UP_RUNS = 15;
    private static final int TIMED_RUNS = 15;

    private final Connection connection;

    private Demo(Connection connection) {
        this.connection = connection;
    }

    public static void main(String[] arguments) throws SQLException {
        if (arguments.length > 1 || (arguments.length == 1 && !arguments[0].matches("[1-9]\\d{0,8}"))) {
            System.err.println("Usage: ./skein demo [ROWS], with ROWS from 1 to 999999999");
            System.exit(2);
        }
        // Even one core gets a worker, or there would be no parallel plan to show.
        int threads = Math.max(2, Runtime.getRuntime().availableProcessors());
        try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:?threads=" + threads)) {
            Demo demo = new Demo(connection);
            demo.load(arguments.length == 0 ? Accounts.ROWS : Integer.parseInt(arguments[0]));
            demo.showPlan();
            System.out.printf(
                    "%nMedian of %d runs on %d threads, every value read through JDBC:%n", TIMED_RUNS, threads);
            for (Query query : Query.values()) {
                demo.compareStrategies(query.sql());
            }
        }
    }

    private void load(int rows) throws SQLException {
        long start = System.nanoTime();
        Accounts.create(connection, rows);
        System.out.printf("Built pgbench_accounts, %,d rows, in %.1f s.%n", rows, millisSince(start) / 1000);
    }

    private void showPlan() throws SQLException {
        String query = Query.ORDER.sql();
        Strategy.GATHER_MERGE.impose(connection);
        medianMillis(query);
        System.out.printf("%nEXPLAIN ANALYZE %s%n%n", query);
        read("EXPLAIN (ANALYZE, COSTS OFF) " + query, System.out::println);
    }

    private void compareStrategies(String query) throws SQLException {
        System.out.printf("%n%s%n", query);
        for (Strategy strategy : Strategy.values()) {
            strategy.impose(connection);
            System.out.printf("  %-23s %7.1f ms   %s%n", strategy.title(), medianMillis(query), nodes(query));
        }
    }

    private double medianMillis(String query) throws SQLException {
        double[] millis = new double[WARM_UP_RUNS + TIMED_RUNS];
        Object[] lastValue = new Object[1];
        for (int run = 0; run < millis.length; run++) {
            long start = System.nanoTime();
            read(query, value -> lastValue[0] = value);
            millis[run] = millisSince(start);
        }
        Arrays.sort(millis, WARM_UP_RUNS, millis.length);
        return millis[WARM_UP_RUNS + TIMED_RUNS / 2];
    }

    /** The plan that ran, on one line. */
    private String nodes(String query) throws SQLException {
        StringJoiner nodes = new StringJoiner(" > ");
        read("EXPLAIN (COSTS OFF) " + query, value -> {
            String line = value.toString();
            if (!line.startsWith(" ") || line.contains("->")) {
                nodes.add(line.replaceAll("->| (using|on) .*", "").strip());
            }
        });
        return nodes.toString();
    }

    private void read(String query, Consumer<Object> values) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            int columns = rows.getMetaData().getColumnCount();
            while (rows.next()) {
                for (int column = 1; column <= columns; column++) {
                    values.accept(rows.getObject(column));
                }
            }
        }
    }

    private static double millisSince(long start) {
        return (System.nanoTime() - start) / 1e6;
    }
}
