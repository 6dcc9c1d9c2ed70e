package io.skein.jmh.sweep;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** {@code ./skein bench sweep}: finds a peer for each case, times both on a small and a large table, and prints the report. */
public final class Sweep {
    private static final int SMALL_ROWS = 1_000;
    private static final Effort FULL = new Effort(1_000_000, 3, TimeValue.milliseconds(100));
    private static final Effort QUICK = new Effort(250_000, 1, TimeValue.milliseconds(5));

    /** @param iterations how many warm up, and how many are then measured */
    private record Effort(int largeRows, int iterations, TimeValue iterationTime) {
        /** On as many rows as DuckDB gets, PostgreSQL would take most of the sweep's time. */
        int largeRowsBeside(Product peer) {
            return peer == Product.POSTGRESQL ? largeRows / 10 : largeRows;
        }
    }

    private final Effort effort;
    private final SweepReport report = new SweepReport();

    private Sweep(Effort effort) {
        this.effort = effort;
    }

    /** Takes {@code --quick}, and a regular expression that chooses cases by name. */
    public static void main(String[] arguments) throws SQLException, IOException {
        List<String> words = new ArrayList<>(List.of(arguments));
        Effort effort = words.remove("--quick") ? QUICK : FULL;
        List<String> names = SweepCase.names().stream()
                .filter(Pattern.compile(String.join(" ", words)).asPredicate())
                .toList();
        if (names.isEmpty()) {
            System.err.println("No case matches. Usage: ./skein bench sweep [--quick] [REGEX]");
            System.exit(2);
        }
        new Sweep(effort).run(names);
    }

    private void run(List<String> names) throws SQLException, IOException {
        Map<Product, List<String>> byPeer = new EnumMap<>(Product.class);
        for (String name : names) {
            choosePeer(SweepCase.named(name))
                    .ifPresent(peer -> byPeer.computeIfAbsent(peer, first -> new ArrayList<>())
                            .add(name));
        }
        byPeer.forEach((peer, cases) -> {
            for (int rows : List.of(SMALL_ROWS, effort.largeRowsBeside(peer))) {
                System.err.println("Timing " + cases.size() + " cases on " + rows + " rows beside " + peer + "...");
                cases.forEach(name -> compare(name, rows, peer));
            }
        });
        report.print(System.out);
    }

    /** The first peer that runs the case, provided that Skein does. */
    private Optional<Product> choosePeer(SweepCase candidate) throws SQLException, IOException {
        Optional<String> failure = failure(candidate, Product.SKEIN);
        if (failure.isEmpty()) {
            for (Product peer : List.of(Product.DUCKDB, Product.POSTGRESQL)) {
                failure = failure(candidate, peer);
                if (failure.isEmpty()) {
                    return Optional.of(peer);
                }
            }
        }
        report.addUntimed(candidate.name(), failure.orElseThrow());
        return Optional.empty();
    }

    private static Optional<String> failure(SweepCase candidate, Product product) throws SQLException, IOException {
        Contestant contestant = Contestant.of(product, SMALL_ROWS);
        try {
            candidate.prepare(contestant);
            candidate.work().run(contestant, value -> {});
            return Optional.empty();
        } catch (SQLException e) {
            return Optional.of(product + ": " + e.getMessage());
        }
    }

    private void compare(String name, int rows, Product peer) {
        try {
            report.add(new SweepReport.Timing(
                    name, rows, peer, millis(name, rows, Product.SKEIN), millis(name, rows, peer)));
        } catch (RunnerException e) {
            report.addUntimed(name, "failed on " + rows + " rows; SweepBenchmark shows the error");
        }
    }

    /** Runs in this JVM, since a fork would have to load the table again for each of the thousands of measurements. */
    private double millis(String name, int rows, Product product) throws RunnerException {
        Options options = new OptionsBuilder()
                .include(SweepBenchmark.class.getName())
                .param("name", name)
                .param("rows", Integer.toString(rows))
                .param("product", product.name())
                .forks(0)
                .syncIterations(false)
                .warmupIterations(effort.iterations)
                .warmupTime(effort.iterationTime)
                .measurementIterations(effort.iterations)
                .measurementTime(effort.iterationTime)
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true)
                .build();
        return new Runner(options).runSingle().getPrimaryResult().getScore();
    }
}
