package io.skein.exec.replication.publisher;

import io.skein.core.catalog.PublishedRelation;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Makes sure that a table can be read as a snapshot saw it, and writes the queries that read its published rows. */
final class SnapshotSources {
    /** 16 MB with the usual page size: a few row groups, and many slices for a table that takes long. */
    private static final long SLICE_PAGES = 2048;

    /**
     * A query finds names and files in the catalog as it is now, whatever its snapshot. The catalog's tables show what the
     * snapshot saw, and the functions what the query would find.
     */
    private static final String UNCHANGED = """
            WITH given (relid, name, leaves) AS (SELECT ?::oid, ?::text, ?::oid[])
            SELECT to_regclass(name) = relid
                AND NOT EXISTS (SELECT FROM pg_class WHERE oid = ANY (leaves) AND relkind = 'r'
                    AND relfilenode IS DISTINCT FROM pg_relation_filenode(oid))
                AND (SELECT count(*) FILTER (WHERE t.relid = ANY (leaves)) = count(*) AND count(*) IN (cardinality(leaves), 0)
                    FROM pg_partition_tree(given.relid) t WHERE isleaf)
                AND NOT EXISTS (SELECT FROM pg_attribute WHERE attrelid = relid AND attnum > 0 AND NOT attisdropped
                    AND attname IS DISTINCT FROM (pg_identify_object_as_address('pg_class'::regclass, relid, attnum)).object_names[3]),
                CASE WHEN has_column_privilege(relid, 'ctid', 'SELECT')
                    THEN (SELECT max(pg_relation_size(leaf)) FROM unnest(leaves) leaf) / current_setting('block_size')::int END
            FROM given""";

    /** A publication without a filter lets every row through, and so does one that has the table's whole schema. */
    private static final String ROW_FILTER = """
            SELECT CASE WHEN bool_and(prqual IS NOT NULL AND n.oid IS NULL)
                THEN string_agg('(' || pg_get_expr(prqual, prrelid) || ')', ' OR ') ELSE 'true' END
            FROM pg_class c CROSS JOIN pg_publication p
                LEFT JOIN pg_publication_rel ON prpubid = p.oid AND prrelid = c.oid
                LEFT JOIN pg_publication_namespace n ON pnpubid = p.oid AND pnnspid = relnamespace
            WHERE c.oid = ?::oid AND p.oid = ANY (?::oid[])""";

    private static final Set<SqlState> GONE = Set.of(SqlState.UNDEFINED_TABLE, SqlState.INVALID_SCHEMA_NAME);

    private final Link link;

    private record Locked(boolean unchanged, long pages) {}

    SnapshotSources(Link link) {
        this.link = link;
    }

    /**
     * Keeps migrations off the table until the transaction ends, and returns a query for each slice of its pages. A role that may
     * read only some columns may not read {@code ctid}, and gets one slice.
     */
    List<String> lock(PublishedRelation table) {
        String purpose = "read table \"" + table.name() + "\"";
        // A table that inherits from another is published by itself.
        String source = (table.partitioned() ? "" : "ONLY ") + Link.quoted(table.name());
        try {
            // Unlike LOCK TABLE, a query needs no more than a grant on the published columns.
            link.execute(purpose, "SELECT FROM " + source + " LIMIT 0");
        } catch (SqlError failure) {
            throw GONE.contains(failure.state()) ? changed(table) : failure;
        }
        long[] leaves =
                table.leaves().stream().mapToLong(PublishedRelation.Leaf::oid).toArray();
        Locked locked = link.query(
                        purpose,
                        UNCHANGED,
                        row -> new Locked(row.getBoolean(1), row.getLong(2)),
                        table.oid(),
                        Link.quoted(table.name()),
                        leaves)
                .get(0);
        if (!locked.unchanged) {
            throw changed(table);
        }
        String columns = table.columns().stream()
                .map(column -> Link.quoted(column.name()))
                .collect(Collectors.joining(", "));
        String query = "SELECT " + columns + " FROM " + source + " WHERE (" + rowFilter(table, purpose) + ")";
        long slices = Math.max(1, locked.pages / SLICE_PAGES);
        return LongStream.range(0, slices)
                .mapToObj(slice -> query
                        + (slice == 0 ? "" : " AND ctid >= '(" + slice * SLICE_PAGES + ",0)'")
                        + (slice == slices - 1 ? "" : " AND ctid < '(" + (slice + 1) * SLICE_PAGES + ",0)'"))
                .toList();
    }

    private String rowFilter(PublishedRelation table, String purpose) {
        PublishedRelation.Membership membership = Objects.requireNonNull(table.membership());
        if (!membership.listed() || link.version() < SchemaQueries.FIRST_WITH_FILTERS) {
            return "true";
        }
        long[] grounds =
                membership.grounds().stream().mapToLong(Long::longValue).toArray();
        return link.query(purpose, ROW_FILTER, row -> row.getString(1), table.oid(), grounds)
                .get(0);
    }

    private static SqlError changed(PublishedRelation table) {
        return SqlState.SERIALIZATION_FAILURE.error(
                "table \"%s\" was altered on the publisher just before its copy, which starts over", table.name());
    }
}
