package io.skein.jmh.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Prints the table of an {@code OperatorBenchmark} that ran on this machine, and draws its chart. */
public final class OperatorReport {
    private static final int LABEL_WIDTH = 120;
    private static final int ROW_HEIGHT = 24;
    private static final int BARS_WIDTH = 440;

    private OperatorReport() {}

    /** Takes JMH's CSV file and the SVG file to write. */
    public static void main(String[] arguments) throws IOException {
        List<OperatorTimes> queries = OperatorTimes.read(
                Files.readAllLines(Path.of(arguments[0])), Runtime.getRuntime().availableProcessors());
        queries.forEach(times -> System.out.println(tableRow(times)));
        Files.writeString(Path.of(arguments[1]), chart(queries));
    }

    private static String tableRow(OperatorTimes times) {
        return format(
                "| %s | %.1f | %.1f | %.1f | %.2f | %.2f | %.1f | %.1f |",
                times.query(),
                times.serial(),
                times.skein(),
                times.duckdb(),
                times.shareOfDuckDb(),
                times.serialFraction(),
                times.predictedSpeedUp(8),
                times.predictedSpeedUp(16));
    }

    private static String chart(List<OperatorTimes> queries) {
        double duckDbWidth = BARS_WIDTH
                / queries.stream().mapToDouble(OperatorTimes::shareOfDuckDb).reduce(1, Math::max);
        int bottom = ROW_HEIGHT * (queries.size() + 1);
        StringBuilder svg = new StringBuilder(format(
                """
                <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13">
                <rect width="100%%" height="100%%" fill="white"/>
                <text x="%d" y="16">Skein's time as a share of DuckDB's (the dashed line); shorter is faster</text>
                <path d="M%.0f %d V%d" stroke="gray" stroke-dasharray="4"/>
                """,
                LABEL_WIDTH + BARS_WIDTH + 50, bottom + 8, LABEL_WIDTH, LABEL_WIDTH + duckDbWidth, ROW_HEIGHT, bottom));
        for (int row = 0; row < queries.size(); row++) {
            svg.append(bar(queries.get(row), ROW_HEIGHT * (row + 1) + 4, duckDbWidth));
        }
        return svg.append("</svg>\n").toString();
    }

    private static String bar(OperatorTimes times, int top, double duckDbWidth) {
        double share = times.shareOfDuckDb();
        return format(
                """
                <g transform="translate(%d %d)"><text x="-8" y="13" text-anchor="end">%s</text>\
                <rect width="%.0f" height="16" fill="%s"/><text x="%.0f" y="13">%.2f</text></g>
                """,
                LABEL_WIDTH,
                top,
                times.query(),
                share * duckDbWidth,
                share < 1 ? "steelblue" : "darkorange",
                share * duckDbWidth + 6,
                share);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
