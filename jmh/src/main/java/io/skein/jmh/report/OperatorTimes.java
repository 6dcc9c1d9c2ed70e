package io.skein.jmh.report;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The milliseconds of one query of {@code OperatorBenchmark}, measured with so many cores. */
record OperatorTimes(String query, double serial, double skein, double duckdb, int cores) {
    /** From the lines of JMH's CSV output. */
    static List<OperatorTimes> read(List<String> lines, int cores) {
        List<String> header = fields(lines.get(0));
        Map<String, Map<String, Double>> scores = new LinkedHashMap<>();
        for (String line : lines.subList(1, lines.size())) {
            List<String> row = fields(line);
            String benchmark = row.get(header.indexOf("Benchmark"));
            scores.computeIfAbsent(row.get(header.indexOf("Param: query")), query -> new HashMap<>())
                    .put(
                            benchmark.substring(benchmark.lastIndexOf(':') + 1),
                            Double.parseDouble(row.get(header.indexOf("Score"))));
        }
        return scores.entrySet().stream()
                .map(query -> new OperatorTimes(
                        query.getKey().toLowerCase(Locale.ROOT).replace('_', ' '),
                        perRound("serial", query.getValue()),
                        perRound("skein", query.getValue()),
                        perRound("duckdb", query.getValue()),
                        cores))
                .toList();
    }

    double shareOfDuckDb() {
        return skein / duckdb;
    }

    /** Karp and Flatt's measure, which counts the cost of going parallel as serial work. Noise may put it out of range. */
    double serialFraction() {
        return Math.max(0, Math.min(1, (skein / serial - 1.0 / cores) / (1 - 1.0 / cores)));
    }

    /** By Amdahl's law. */
    double predictedSpeedUp(int otherCores) {
        return 1 / (serialFraction() + (1 - serialFraction()) / otherCores);
    }

    private static double perRound(String total, Map<String, Double> scores) {
        return scores.getOrDefault(total, Double.NaN) / scores.getOrDefault("rounds", Double.NaN);
    }

    private static List<String> fields(String line) {
        return List.of(line.replace("\"", "").split(",", -1));
    }
}
