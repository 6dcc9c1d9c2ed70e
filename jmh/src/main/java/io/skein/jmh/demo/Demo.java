package io.skein.jmh.demo;

import io.skein.jmh.workload.Accounts;
import io.skein.jmh.workload.Accounts.Query;
import io.skein.jmh.workload.Accounts.Strategy;
import io.skein.jmh.workload.Client;
import io.skein.jmh.workload.Engine;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.StringJoiner;

/** Builds the table of accounts, shows a Gather Merge at work, and times each query under three plans. */
public final class Demo {
    private static final int WARM_UP_RUNS = 15;
    private static final int TIMED_RUNS = 15;

    private final Client client;

    private Demo(Client client) {
        this.client = client;
    }

    public static void main(String[] arguments) throws SQLException {
        if (arguments.length > 1 || (arguments.length == 1 && !arguments[0].matches("[1-9]\\d{0,8}"))) {
            System.err.println("Usage: ./skein demo [ROWS], with ROWS from 1 to 999999999");
            System.exit(2);
        }
        // Even one core gets a worker, or there would be no parallel plan to show.
        int workers = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
        try (Client client = Engine.skeinWithWorkers(workers)) {
            Demo demo = new Demo(client);
            demo.load(arguments.length == 0 ? Accounts.ROWS : Integer.parseInt(arguments[0]));
            demo.showPlan();
            System.out.printf(
                    "%nMedian of %d runs on %d threads, every value read through JDBC:%n", TIMED_RUNS, workers + 1);
            for (Query query : Query.values()) {
                demo.compareStrategies(query.sql(Engine.SKEIN));
            }
        }
    }

    private void load(int rows) throws SQLException {
        long start = System.nanoTime();
        Accounts.create(client, rows);
        System.out.printf("Built pgbench_accounts, %,d rows, in %.1f s.%n", rows, millisSince(start) / 1000);
    }

    private void showPlan() throws SQLException {
        String query = Query.ORDER.sql(Engine.SKEIN);
        Strategy.GATHER_MERGE.impose(client);
        medianMillis(query);
        System.out.printf("%nEXPLAIN ANALYZE %s%n%n", query);
        client.explain("ANALYZE, COSTS OFF", query).forEach(System.out::println);
    }

    private void compareStrategies(String query) throws SQLException {
        System.out.printf("%n%s%n", query);
        for (Strategy strategy : Strategy.values()) {
            strategy.impose(client);
            System.out.printf("  %-23s %7.1f ms   %s%n", strategy.title(), medianMillis(query), nodes(query));
        }
    }

    private double medianMillis(String query) throws SQLException {
        double[] millis = new double[WARM_UP_RUNS + TIMED_RUNS];
        Object[] lastValue = new Object[1];
        for (int run = 0; run < millis.length; run++) {
            long start = System.nanoTime();
            client.read(query, unused -> {}, value -> lastValue[0] = value);
            millis[run] = millisSince(start);
        }
        Arrays.sort(millis, WARM_UP_RUNS, millis.length);
        return millis[WARM_UP_RUNS + TIMED_RUNS / 2];
    }

    /** The plan that ran, on one line. */
    private String nodes(String query) throws SQLException {
        StringJoiner nodes = new StringJoiner(" > ");
        for (String line : client.explain("COSTS OFF", query)) {
            if (!line.startsWith(" ") || line.contains("->")) {
                nodes.add(line.replaceAll("->| (using|on) .*", "").strip());
            }
        }
        return nodes.toString();
    }

    private static double millisSince(long start) {
        return (System.nanoTime() - start) / 1e6;
    }
}
