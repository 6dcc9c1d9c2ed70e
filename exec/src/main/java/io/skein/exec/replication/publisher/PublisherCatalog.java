package io.skein.exec.replication.publisher;

import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks a publisher about its settings, publications and columns. */
public final class PublisherCatalog implements AutoCloseable {
    /** A partitioned table keeps the value of its older rows in its partitions. */
    private static final String NEW_COLUMN = """
            SELECT (older.attmissingval::text::text[])[1],
                older.attmissingval IS NULL AND (a.atthasdef OR a.attnotnull)
                    OR EXISTS (SELECT FROM pg_publication_rel r WHERE prrelid = a.attrelid AND to_jsonb(r) ->> 'prattrs' IS NOT NULL)
            FROM pg_attribute a LEFT JOIN LATERAL (
                SELECT attmissingval FROM pg_attribute WHERE attname = a.attname AND atthasmissing
                    AND (attrelid = a.attrelid OR attrelid IN (SELECT relid FROM pg_partition_tree(a.attrelid)))
                LIMIT 1) older ON true
            WHERE a.attrelid = to_regclass(?) AND a.attname = ?""";

    private final Link link;
    private final SchemaReader schemas;

    /**
     * A column that the stream has begun to carry.
     *
     * @param missingValue the datum of the rows that are older than the column
     * @param needsCopy whether those rows may have values of their own instead, which the stream never brings
     */
    public record NewColumn(SqlType type, @Nullable Object missingValue, boolean needsCopy) {}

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

    /** The tables of the publications. Fails unless the publisher has them all and is set up to publish. */
    public List<PublishedTable> tables(List<String> publications) {
        requireLogicalLog();
        List<String> existing =
                link.query("read the publications", "SELECT pubname FROM pg_publication", row -> row.getString(1));
        for (String name : publications) {
            if (!existing.contains(name)) {
                throw SqlState.UNDEFINED_OBJECT.error(
                        "publication \"%s\" does not exist on the publisher; run CREATE PUBLICATION %s FOR TABLE ... there, in the database that CONNECTION names",
                        name, Link.quoted(name));
            }
        }
        return new TableReader(link).tables(publications);
    }

    /** From now on, a question about a table that is locked fails with {@code 55P03}. */
    public void refuseToWaitForLocks() {
        link.execute("set a time-out", "SET lock_timeout = '10ms'");
    }

    /** Nothing is known of a column whose commit still waits for a synchronous standby, so that one needs a copy. */
    public NewColumn newColumn(QualifiedName table, String name, int typeOid, int typeModifier) {
        PublishedTypes types = new PublishedTypes(link);
        long oid = Integer.toUnsignedLong(typeOid);
        Link.RowReader<NewColumn> reader = row -> {
            SqlType type = types.of(oid, typeModifier);
            String older = row.getString(1);
            return new NewColumn(
                    type, older == null ? null : TextForm.of(type, Zone.UTC).parse(older), row.getBoolean(2));
        };
        return link.query("read a new column", NEW_COLUMN, reader, Link.quoted(table), name).stream()
                .findFirst()
                .orElseGet(() -> new NewColumn(types.of(oid, typeModifier), null, true));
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
