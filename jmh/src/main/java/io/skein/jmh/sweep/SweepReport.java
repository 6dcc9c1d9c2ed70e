package io.skein.jmh.sweep;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Skein's time as a share of its peer's: for each case, worst first, and then as geometric means. */
final class SweepReport {
    private final List<Timing> timings = new ArrayList<>();
    private final List<String> untimed = new ArrayList<>();

    /** The milliseconds that one case took on a table of so many rows. */
    record Timing(String name, int rows, Product peer, double skeinMillis, double peerMillis) {
        double ratio() {
            return skeinMillis / peerMillis;
        }

        String kind() {
            return name.substring(0, name.indexOf(':'));
        }
    }

    void add(Timing timing) {
        timings.add(timing);
    }

    void addUntimed(String name, String reason) {
        untimed.add(name + " (" + reason.lines().findFirst().orElse("") + ")");
    }

    void print(PrintStream out) {
        out.printf("%8s %10s %10s  %-10s %9s  %s%n", "Ratio", "Skein, ms", "Peer, ms", "Peer", "Rows", "Case");
        timings.stream()
                .sorted(Comparator.comparingDouble(Timing::ratio).reversed())
                .forEach(timing -> out.printf(
                        Locale.ROOT,
                        "%8.2f %10.3f %10.3f  %-10s %9d  %s%n",
                        timing.ratio(),
                        timing.skeinMillis,
                        timing.peerMillis,
                        timing.peer,
                        timing.rows,
                        timing.name));
        untimed.forEach(line -> out.println("Not timed: " + line));
        // The peers differ so much in speed that one mean over both would say little.
        printMeans(out, timing -> timing.peer + ", " + timing.rows + " rows, " + timing.kind());
        printMeans(out, timing -> timing.peer + ", " + timing.rows + " rows");
        printMeans(out, timing -> timing.peer.toString());
    }

    private void printMeans(PrintStream out, Function<Timing, String> label) {
        Map<String, List<Timing>> groups =
                timings.stream().collect(Collectors.groupingBy(label, TreeMap::new, Collectors.toList()));
        out.printf("%n%14s %6s  %s%n", "Geometric mean", "Cases", "Beside");
        groups.forEach(
                (name, group) -> out.printf(Locale.ROOT, "%14.2f %6d  %s%n", geometricMean(group), group.size(), name));
    }

    private static double geometricMean(List<Timing> group) {
        return Math.exp(group.stream().collect(Collectors.averagingDouble(timing -> Math.log(timing.ratio()))));
    }
}
