package io.skein.exec.source.system;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.function.general.SessionFunctions;
import io.skein.core.type.builtin.BuiltinTypes;
import org.jspecify.annotations.Nullable;

/**
 * A session as a row of {@code pg_stat_activity}. Its times are {@code timestamptz}, or {@link #NEVER}.
 *
 * @param query the statement that it is running, or else the last one, without secrets
 */
public record Backend(
        int pid,
        Kind kind,
        String application,
        long openedAt,
        long transactionStart,
        long queryStart,
        long stateChange,
        @Nullable Wait waiting,
        String state,
        String query) {
    public static final long NEVER = Long.MIN_VALUE;

    /** The one database and the one user have the ids that PostgreSQL gives its first. */
    private static final long DATABASE_ID = 5;

    private static final long USER_ID = 10;

    /** What PostgreSQL shows for a client that does not come over TCP. */
    private static final int NO_PORT = -1;

    /** Whom a session serves. */
    public enum Kind {
        CLIENT,
        SUBSCRIPTION
    }

    /** One of PostgreSQL's wait events. */
    public record Wait(String type, String event) {}

    static SystemView<Backend> view(Activity activity) {
        return new SystemView<Backend>(request -> activity.backends())
                .bigint("datid", row -> DATABASE_ID)
                .text("datname", row -> QualifiedName.DATABASE)
                .integer("pid", Backend::pid)
                .integer("leader_pid", row -> null)
                .bigint("usesysid", row -> USER_ID)
                .text("usename", row -> SessionFunctions.USER)
                .text("application_name", Backend::application)
                .text("client_addr", row -> null)
                .text("client_hostname", row -> null)
                .integer("client_port", row -> row.kind == Kind.CLIENT ? NO_PORT : null)
                .column("backend_start", BuiltinTypes.TIMESTAMPTZ, Backend::openedAt)
                .column("xact_start", BuiltinTypes.TIMESTAMPTZ, row -> time(row.transactionStart))
                .column("query_start", BuiltinTypes.TIMESTAMPTZ, row -> time(row.queryStart))
                .column("state_change", BuiltinTypes.TIMESTAMPTZ, Backend::stateChange)
                .text("wait_event_type", row -> row.waiting == null ? null : row.waiting.type)
                .text("wait_event", row -> row.waiting == null ? null : row.waiting.event)
                .text("state", Backend::state)
                .bigint("backend_xid", row -> null)
                .bigint("backend_xmin", row -> null)
                .bigint("query_id", row -> null)
                .text("query", Backend::query)
                .text(
                        "backend_type",
                        row -> row.kind == Kind.CLIENT ? "client backend" : "logical replication apply worker");
    }

    private static @Nullable Long time(long time) {
        return time == NEVER ? null : time;
    }
}
