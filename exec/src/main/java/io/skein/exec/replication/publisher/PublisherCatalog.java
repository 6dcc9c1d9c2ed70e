package io.skein.exec.replication.publisher;

import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlState;

/** Asks a publisher about its settings and publications. */
public final class PublisherCatalog implements AutoCloseable {
    /** The list may name standbys in quotes and in parentheses, and {@code *} stands for any. */
    private static final String SYNCHRONOUS = """
            SELECT strpos(names, '*') > 0 OR strpos(names, ' ' || lower(current_setting('application_name')) || ' ') > 0
            FROM translate(' ' || lower(current_setting('synchronous_standby_names')) || ' ', ',()"', '    ') names""";

    private static final String HELD_UP = """
            SELECT FROM pg_stat_activity
            WHERE application_name = current_setting('application_name') AND wait_event_type = 'Lock'""";

    private static final String FLUSHED = """
            SELECT flushed, NOT pg_is_in_recovery() AND (flushed - '0/0') % current_setting('wal_block_size')::int = 0
            FROM (SELECT CASE WHEN pg_is_in_recovery() THEN pg_last_wal_replay_lsn() ELSE pg_current_wal_flush_lsn() END) log (flushed)""";

    /** It waits for no synchronous standby, since that may be the subscription itself. */
    private static final String EMPTY_COMMIT =
            "SELECT set_config('synchronous_commit', 'off', true), pg_current_xact_id()";

    private final Link link;
    private final SchemaReader schemas;

    private record Flushed(long position, boolean endsPage) {}

    PublisherCatalog(Link link) {
        this.link = link;
        this.schemas = new SchemaReader(link);
    }

    /** A short text that changes whenever the {@linkplain #schema schema} does, and now and then when it does not. */
    public String fingerprint(Subscription subscription) {
        return schemas.fingerprint(subscription);
    }

    /** What the subscription's publications hold now. Fails unless the publisher has them all and is set up to publish. */
    public PublishedSchema schema(Subscription subscription) {
        requireLogicalLog();
        link.execute("read the published tables", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
        try {
            return schemas.schema(subscription);
        } finally {
            link.execute("read the published tables", "ROLLBACK");
        }
    }

    /** Whether the publisher names the subscription among its synchronous standbys. */
    public boolean waitsForSubscriber() {
        return link.query("read synchronous_standby_names", SYNCHRONOUS, row -> row.getBoolean(1))
                .get(0);
    }

    /** Whether a connection of the subscription waits for another transaction there. */
    public boolean holdsUpSubscriber() {
        return !link.query("read the activity", HELD_UP, row -> true).isEmpty();
    }

    /**
     * How far the publisher's log is on its disk, or has been replayed if that is a standby. The end of a page may lie within a
     * record, and no stream gets there until a commit has flushed the rest. An idle publisher is therefore given one.
     */
    public long flushedPosition() {
        Flushed flushed = link.query(
                        "read the position",
                        FLUSHED,
                        row -> new Flushed(Lsn.parse(row.getString(1)), row.getBoolean(2)))
                .get(0);
        if (flushed.endsPage) {
            link.execute("flush the log", EMPTY_COMMIT);
        }
        return flushed.position;
    }

    @Override
    public void close() {
        link.close();
    }

    private void requireLogicalLog() {
        String level = link.query("read wal_level", "SHOW wal_level", row -> row.getString(1))
                .get(0);
        if (!level.equals("logical")) {
            throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                    "the publisher's wal_level is \"%s\"; run ALTER SYSTEM SET wal_level = logical there, and restart it",
                    level);
        }
    }
}
