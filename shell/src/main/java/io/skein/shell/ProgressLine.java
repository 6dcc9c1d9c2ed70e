package io.skein.shell;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shows on a terminal how far a long statement has come, until it ends or its rows need the screen. */
final class ProgressLine implements AutoCloseable {
    private static final long DELAY_MILLIS = 500;
    private static final long PERIOD_MILLIS = 200;
    private static final int BAR_WIDTH = 30;
    private static final String ERASE_LINE = "\r\033[K";
    private static final ScheduledExecutorService CLOCK = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "skein-progress");
        thread.setDaemon(true);
        return thread;
    });

    private final Console console;
    private final Supplier<OptionalDouble> fraction;
    private final long started = System.nanoTime();
    private final @Nullable Future<?> ticks;
    private boolean shown;
    private boolean closed;

    ProgressLine(Console console, Supplier<OptionalDouble> fraction) {
        this.console = console;
        this.fraction = fraction;
        this.ticks = console.errorsIsTerminal()
                ? CLOCK.scheduleWithFixedDelay(this::draw, DELAY_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS)
                : null;
    }

    /** Standard output. If that is the terminal, its first byte removes the line. */
    OutputStream output() {
        if (!console.outIsTerminal()) {
            return console.out();
        }
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                ProgressLine.this.close();
                console.out().write(bytes, from, length);
            }
        };
    }

    @Override
    public synchronized void close() {
        if (ticks != null) {
            ticks.cancel(false);
        }
        if (shown && !closed) {
            console.errors().print(ERASE_LINE);
        }
        closed = true;
    }

    private synchronized void draw() {
        if (closed) {
            return;
        }
        double done = fraction.get().orElse(Double.NaN);
        String bar = Double.isNaN(done)
                ? "running"
                : String.format(Locale.ROOT, "[%-" + BAR_WIDTH + "s] %3d%%", "#".repeat((int) (done * BAR_WIDTH)), (int)
                        (done * 100));
        console.errors().printf(Locale.ROOT, "%s%s  %.1f s", ERASE_LINE, bar, (System.nanoTime() - started) / 1e9);
        shown = true;
    }
}
