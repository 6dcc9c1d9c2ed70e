package io.skein.exec.session;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.setting.Setting;
import io.skein.core.setting.Settings;
import io.skein.core.transaction.LockWait;
import io.skein.core.type.value.Calendar;
import io.skein.exec.source.system.Activity;
import io.skein.exec.source.system.Backend;
import io.skein.planner.sql.parse.Parser;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a session is doing and since when, for {@code pg_stat_activity} and for its time-outs. To keep small statements
 * cheap most fields are plain, so another thread may read values that are a moment old. Times are {@code timestamptz}.
 */
public final class SessionStatus implements Activity.Client {
    private static final long MICROS_PER_MILLI = 1000;

    private final SqlSession session;
    private final long openedAt = now();

    /** Null for a session that only keeps its database open, which no one sees and nothing ends. */
    private volatile Backend.@Nullable Kind kind;

    private volatile @Nullable WeakReference<Object> owner;
    private volatile boolean sleeping;
    private boolean active;
    private String query = "";
    private long queryStart = Backend.NEVER;
    private long idleSince = openedAt;

    SessionStatus(SqlSession session) {
        this.session = session;
    }

    /** Makes this a session of the application's, which ends once that has dropped the given object. */
    void serve(Object connection) {
        owner = new WeakReference<>(connection);
        kind = Backend.Kind.CLIENT;
    }

    public void serveSubscription() {
        kind = Backend.Kind.SUBSCRIPTION;
    }

    boolean isAbandoned() {
        WeakReference<Object> connection = owner;
        return connection != null && connection.refersTo(null);
    }

    /** A statement begins or goes on. */
    void becomeActive(String text, long startedAt) {
        query = text;
        queryStart = startedAt;
        active = true;
        startTimer(session.settings().get(Setting.TRANSACTION_TIMEOUT));
    }

    /** For a commit or rollback by a call, which pgjdbc sends as a statement if a transaction is open. */
    void beginEnding(String command) {
        if (session.block().isOpen()) {
            becomeActive(command, Math.max(now(), queryStart));
        }
    }

    /** A call returns to the application. One that ran no statement does not count. */
    void becomeIdle() {
        if (active) {
            restartIdleTime();
            active = false;
        }
    }

    /** Also for {@code isValid}, which pgjdbc sends as a statement and pools use to keep a connection alive. */
    void restartIdleTime() {
        idleSince = Math.max(now(), queryStart);
        startTimer(idleLimit());
    }

    void setSleeping(boolean asleep) {
        sleeping = asleep;
    }

    /**
     * The error of a time-out that has run out, if one has.
     *
     * @param idle whether the caller holds the session, which is therefore in no call
     */
    @Nullable
    SqlError overdue(boolean idle) {
        if (kind != Backend.Kind.CLIENT) {
            return null;
        }
        if (!idle) {
            return isPast(session.block().openSince(), session.settings().get(Setting.TRANSACTION_TIMEOUT))
                    ? SqlState.TRANSACTION_TIMEOUT.error("terminating connection due to transaction timeout")
                    : null;
        }
        if (!isPast(idleSince, idleLimit())) {
            return null;
        }
        return session.block().isOpen()
                ? SqlState.IDLE_IN_TRANSACTION_SESSION_TIMEOUT.error(
                        "terminating connection due to idle-in-transaction timeout")
                : SqlState.IDLE_SESSION_TIMEOUT.error("terminating connection due to idle-session timeout");
    }

    @Override
    public List<Activity.Query> queries() {
        return session.runs().queries();
    }

    @Override
    public void cancel() {
        session.runs().cancel();
    }

    @Override
    public boolean terminate() {
        Backend.Kind current = kind;
        if (current == Backend.Kind.CLIENT) {
            session.gate()
                    .terminate(SqlState.ADMIN_SHUTDOWN.error("terminating connection due to administrator command"));
        } else if (current == Backend.Kind.SUBSCRIPTION) {
            cancel();
        }
        return current != null;
    }

    @Override
    public @Nullable Backend backend() {
        Backend.Kind current = kind;
        if (current == null) {
            return null;
        }
        boolean working = active;
        return new Backend(
                session.id(),
                current,
                session.settings().get(Setting.APPLICATION_NAME),
                openedAt,
                session.block().openSince(),
                queryStart,
                working ? queryStart : idleSince,
                working ? waitWhileActive() : new Backend.Wait("Client", "ClientRead"),
                working ? "active" : idleState(),
                Parser.shown(query));
    }

    private Backend.@Nullable Wait waitWhileActive() {
        LockWait wait = session.instance().database().waitOf(session.id());
        if (wait != null) {
            return new Backend.Wait("Lock", wait.kind().name().toLowerCase(Locale.ROOT));
        }
        return sleeping ? new Backend.Wait("Timeout", "PgSleep") : null;
    }

    private String idleState() {
        if (session.block().hasFailed()) {
            return "idle in transaction (aborted)";
        }
        return session.block().isOpen() ? "idle in transaction" : "idle";
    }

    private long idleLimit() {
        Settings settings = session.settings();
        return settings.get(
                session.block().isOpen() ? Setting.IDLE_IN_TRANSACTION_SESSION_TIMEOUT : Setting.IDLE_SESSION_TIMEOUT);
    }

    private static void startTimer(long limitMillis) {
        if (limitMillis > 0) {
            Watchdog.lookWithin(limitMillis + 1);
        }
    }

    /** Whether a limit, of which 0 means none, has run out. If it has yet to, the watchdog is asked to be there in time. */
    private static boolean isPast(long since, long limitMillis) {
        if (limitMillis == 0 || since == Backend.NEVER) {
            return false;
        }
        long left = limitMillis - (now() - since) / MICROS_PER_MILLI;
        if (left >= 0) {
            Watchdog.lookWithin(left + 1);
        }
        return left < 0;
    }

    /** To the millisecond, which is the cheapest clock. */
    private static long now() {
        return System.currentTimeMillis() * MICROS_PER_MILLI - Calendar.EPOCH_SECOND * Calendar.MICROS_PER_SECOND;
    }
}
