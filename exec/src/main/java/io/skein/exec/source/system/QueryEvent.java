package io.skein.exec.source.system;

import java.util.function.Supplier;
import jdk.jfr.Category;
import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Threshold;
import org.jspecify.annotations.Nullable;

/** The Flight Recorder event of a statement. */
@Name("io.skein.Query")
@Label("Query")
@Category("Skein")
@Description("A statement, from its start until it has failed, ended or had its result closed")
@Threshold("1 ms")
final class QueryEvent extends Event implements FlightEvents.Span {
    @Label("Session")
    int pid;

    @Label("Statement")
    @Nullable
    String query;

    @Label("Rows Returned")
    long rowsReturned;

    @Label("Rows Written")
    long rowsWritten;

    @Label("Spilled")
    @DataAmount
    long spilledBytes;

    @Label("SQLSTATE of the Failure")
    @Nullable
    String sqlState;

    static FlightEvents.@Nullable Span start() {
        QueryEvent event = new QueryEvent();
        if (!event.isEnabled()) {
            return null;
        }
        event.begin();
        return event;
    }

    @Override
    public void finish(Supplier<Activity.Query> source, long written, @Nullable String failure) {
        end();
        if (shouldCommit()) {
            Activity.Query finished = source.get();
            pid = finished.session();
            query = finished.text();
            rowsReturned = finished.rows();
            rowsWritten = written;
            spilledBytes = finished.spilledBytes();
            sqlState = failure;
            commit();
        }
    }
}
