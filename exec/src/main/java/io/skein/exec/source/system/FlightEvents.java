package io.skein.exec.source.system;

import java.nio.file.Path;
import java.util.function.Supplier;
import jdk.jfr.FlightRecorder;
import org.jspecify.annotations.Nullable;

/**
 * The way to JDK Flight Recorder. Loading an event class sets the recorder up, which is slow, so none is touched until the
 * application has started the recorder itself. The runtime need not have {@code jdk.jfr} at all.
 */
public final class FlightEvents {
    private static final boolean AVAILABLE =
            ModuleLayer.boot().findModule("jdk.jfr").isPresent();

    private FlightEvents() {}

    /** A statement that is being timed. */
    public interface Span {
        /**
         * Records the statement, if it took long enough.
         *
         * @param failure the SQLSTATE that it failed with
         */
        void finish(Supplier<Activity.Query> query, long rowsWritten, @Nullable String failure);
    }

    /** Starts timing a statement. Returns null if no recording wants that. */
    public static @Nullable Span beginQuery() {
        return isRecorderUp() ? QueryEvent.start() : null;
    }

    public static void spilled(Supplier<Activity.Query> query, Path file, long bytes) {
        if (isRecorderUp()) {
            SpillEvent.record(query, file, bytes);
        }
    }

    private static boolean isRecorderUp() {
        return AVAILABLE && FlightRecorder.isInitialized();
    }
}
