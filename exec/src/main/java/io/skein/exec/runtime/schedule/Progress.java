package io.skein.exec.runtime.schedule;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How much of its input a statement has read. Nothing is counted while it runs: whoever asks reads the positions of its
 * scans. Any thread may ask, and a race gives no worse than a stale answer, so the fields are plain.
 */
public final class Progress {
    private List<Gauge> gauges = List.of();

    /** One input of a statement. */
    public static final class Gauge {
        private final double weight;
        private @Nullable DoubleSupplier position;

        /** @param weight the work of reading it all, in any unit that the statement's other gauges share */
        public Gauge(double weight) {
            this.weight = Math.max(weight, Double.MIN_NORMAL);
        }

        /** From now on the input is as far as this says, from 0 to 1; or, with null, not begun. */
        public void follow(@Nullable DoubleSupplier fraction) {
            position = fraction;
        }

        private double done() {
            DoubleSupplier current = position;
            double fraction = current == null ? 0 : current.getAsDouble();
            return fraction > 0 ? weight * Math.min(fraction, 1) : 0;
        }
    }

    /** Replaces the statement's inputs. The list is immutable. */
    public void watch(List<Gauge> inputs) {
        gauges = inputs;
    }

    /** Adds an input that no plan knows of, such as the file of a COPY. Only the calling thread may. */
    public void track(double weight, DoubleSupplier fraction) {
        Gauge gauge = new Gauge(weight);
        gauge.follow(fraction);
        gauges = List.copyOf(Stream.concat(gauges.stream(), Stream.of(gauge)).toList());
    }

    /** From 0 to 1, or NaN if the statement reads nothing whose size is known. */
    public double fraction() {
        double done = 0;
        double all = 0;
        for (Gauge gauge : gauges) {
            done += gauge.done();
            all += gauge.weight;
        }
        return done / all;
    }
}
