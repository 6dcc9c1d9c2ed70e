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

    private final Link link;
    private final SchemaReader schemas;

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

    /** How far the publisher's log is on its disk. A standby answers how far it has replayed. */
    public long flushedPosition() {
        String sql =
                "SELECT CASE WHEN pg_is_in_recovery() THEN pg_last_wal_replay_lsn() ELSE pg_current_wal_flush_lsn() END";
        return link.query("read the position", sql, row -> Lsn.parse(row.getString(1)))
                .get(0);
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
