package io.skein.jmh.sql;

import io.skein.jmh.workload.Visits;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** {@code ./skein bench scaling}: prints each operator's speed-up on 2, 4, 8 and more threads, up to the machine's cores. */
public final class Scaling {
    /** The table grows with the machine, since the planner gives a small one few workers. */
    private static final int ROWS_PER_CORE = 500_000;

    private Scaling() {}

    /** Takes a regular expression that chooses among the queries. */
    public static void main(String[] arguments) throws RunnerException {
        Pattern filter = Pattern.compile(arguments.length == 0 ? "" : arguments[0]);
        int cores = Runtime.getRuntime().availableProcessors();
        int rows = Math.max(Visits.ROWS, ROWS_PER_CORE * cores);
        List<Integer> threadCounts = IntStream.rangeClosed(2, cores)
                .filter(threads -> Integer.bitCount(threads) == 1 || threads == cores)
                .boxed()
                .toList();
        System.out.printf(Locale.ROOT, "Speed-up over one thread, on %,d rows%n%n", rows);
        System.out.printf("%-16s%14s", "Operator", "1 thread, ms");
        threadCounts.forEach(threads -> System.out.printf("%12s", threads + " threads"));
        System.out.println();
        for (Visits.Query query : Visits.Query.values()) {
            String name = query.name().toLowerCase(Locale.ROOT).replace('_', ' ');
            if (filter.matcher(name).find()) {
                double serial = millis(query, rows, 1);
                System.out.printf(Locale.ROOT, "%-16s%14.1f", name, serial);
                for (int threads : threadCounts) {
                    System.out.printf(Locale.ROOT, "%12.2f", serial / millis(query, rows, threads));
                }
                System.out.println();
            }
        }
    }

    private static double millis(Visits.Query query, int rows, int threads) throws RunnerException {
        Options options = new OptionsBuilder()
                .include(ScalingBenchmark.class.getName())
                .param("query", query.name())
                .param("rows", Integer.toString(rows))
                .param("threads", Integer.toString(threads))
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true)
                .build();
        return new Runner(options).runSingle().getPrimaryResult().getScore();
    }
}
