package io.skein.exec.source.system;

import java.nio.file.Path;
import java.util.function.Supplier;
import jdk.jfr.Category;
import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

/** The Flight Recorder event of a temporary file. */
@Name("io.skein.Spill")
@Label("Spill")
@Category("Skein")
@Description("A statement is done with a temporary file, to which it wrote what did not fit in its memory")
@StackTrace(false)
final class SpillEvent extends Event {
    @Label("Session")
    int pid;

    @Label("Statement")
    @Nullable
    String query;

    @Label("File")
    @Nullable
    String path;

    @Label("Written")
    @DataAmount
    long bytes;

    static void record(Supplier<Activity.Query> source, Path file, long bytes) {
        SpillEvent event = new SpillEvent();
        if (event.shouldCommit()) {
            Activity.Query spilling = source.get();
            event.pid = spilling.session();
            event.query = spilling.text();
            event.path = file.toString();
            event.bytes = bytes;
            event.commit();
        }
    }
}
