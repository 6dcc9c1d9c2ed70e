package io.skein.exec.replication.publisher;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.error.SqlState;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the definitions of published tables from the publisher's catalog. */
final class TableReader {
    private static final String PURPOSE = "read the published tables";

    /** A partition that is published through an ancestor as well arrives under the ancestor's name. */
    private static final String MEMBERS = """
            WITH member AS (
                SELECT format('%%I.%%I', schemaname, tablename)::regclass::oid AS oid, %s, pubupdate OR pubdelete AS changes
                FROM pg_publication_tables JOIN pg_publication USING (pubname) WHERE pubname = ANY (?::name[]))
            SELECT oid, min(attnames::text[]), count(DISTINCT attnames), bool_or(changes),
                CASE WHEN bool_and(rowfilter IS NOT NULL) THEN string_agg(DISTINCT '(' || rowfilter || ')', ' OR ') END
            FROM member m
            WHERE NOT EXISTS (SELECT FROM pg_partition_ancestors(m.oid) a JOIN member o ON o.oid = a.relid AND o.oid <> m.oid)
            GROUP BY oid ORDER BY oid""";

    private static final String TABLE = """
            SELECT nspname, relname, relkind = 'p',
                coalesce((SELECT max(pg_relation_size(relid)) FROM pg_partition_tree(c.oid)), pg_relation_size(c.oid))
                    / current_setting('block_size')::int,
                relreplident <> 'f' AND pg_get_replica_identity_index(c.oid) IS NULL AND relkind <> 'p',
                relispartition
            FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE c.oid = ?::oid""";

    private static final String COLUMNS = """
            SELECT attname, atttypid, atttypmod, attnotnull, attgenerated <> ''
            FROM pg_attribute WHERE attrelid = ?::oid AND attnum > 0 AND NOT attisdropped ORDER BY attnum""";

    private static final String KEYS = """
            SELECT indisprimary, ARRAY(
                SELECT attname::text FROM unnest(indkey) WITH ORDINALITY k (number, place)
                JOIN pg_attribute ON attrelid = indrelid AND attnum = number WHERE place <= indnkeyatts ORDER BY place)
            FROM pg_index WHERE indrelid = ?::oid AND indisunique AND indimmediate AND indisvalid AND NOT indisexclusion
                AND (indisreplident OR EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid AND contype IN ('p', 'u')))
            ORDER BY indexrelid""";

    /** Every key of the tree must deal rows out here as it does there. Hashes and the order of text do not. */
    private static final String PLACE = """
            WITH portable AS (
                SELECT partrelid, CASE partstrat WHEN 'r' THEN 'RANGE' ELSE 'LIST' END AS strategy,
                    array_agg(attname::text ORDER BY place) AS names
                FROM pg_partitioned_table CROSS JOIN unnest(partattrs) WITH ORDINALITY k (number, place)
                JOIN pg_attribute ON attrelid = partrelid AND attnum = number
                WHERE partstrat = 'l' OR partstrat = 'r'
                    AND atttypid = ANY ('{int2,int4,int8,numeric,date,timestamp,timestamptz,uuid}'::regtype[])
                GROUP BY partrelid, partstrat, partnatts HAVING count(*) = partnatts)
            SELECT inhparent, strategy, names, pg_get_expr(relpartbound, c.oid)
            FROM pg_class c JOIN pg_inherits ON inhrelid = c.oid JOIN portable ON partrelid = inhparent
            WHERE c.oid = ?::oid AND NOT EXISTS (
                SELECT FROM pg_partition_tree(pg_partition_root(c.oid))
                WHERE NOT isleaf AND relid NOT IN (SELECT partrelid FROM portable))""";

    private static final int FIRST_WITH_FILTERS = 15;
    private static final int FIRST_WITH_GENERATED_COLUMNS = 18;

    private final Link link;
    private final PublishedTypes types;
    private final int version;

    /** What the publications say of a table; without a list of columns they publish all. */
    private record Member(
            long oid,
            @Nullable List<String> columns,
            int columnLists,
            boolean changes,
            @Nullable String rowFilter) {}

    private record Attribute(String name, long type, int modifier, boolean notNull, boolean generated) {}

    TableReader(Link link) {
        this.link = link;
        this.types = new PublishedTypes(link);
        this.version = link.version();
    }

    List<PublishedTable> tables(List<String> publications) {
        String filters =
                version >= FIRST_WITH_FILTERS ? "attnames, rowfilter" : "NULL::name[] AS attnames, NULL AS rowfilter";
        return link
                .query(PURPOSE, MEMBERS.formatted(filters), TableReader::member, (Object)
                        publications.toArray(String[]::new))
                .stream()
                .map(this::table)
                .toList();
    }

    private static Member member(ResultSet row) throws SQLException {
        return new Member(
                row.getLong(1),
                row.getArray(2) == null ? null : names(row, 2),
                row.getInt(3),
                row.getBoolean(4),
                row.getString(5));
    }

    private PublishedTable table(Member member) {
        List<PublishedTable.Column> columns = columns(member);
        List<String> names = columns.stream().map(PublishedTable.Column::name).toList();
        List<PublishedTable.Key> keys = link
                .query(PURPOSE, KEYS, row -> new PublishedTable.Key(row.getBoolean(1), names(row, 2)), member.oid)
                .stream()
                .filter(key -> names.containsAll(key.columns()))
                .toList();
        PublishedTable.Place place = place(member.oid, names);
        PublishedTable table = link.query(
                        PURPOSE,
                        TABLE,
                        row -> new PublishedTable(
                                new QualifiedName(row.getString(1), row.getString(2)),
                                columns,
                                keys,
                                member.rowFilter,
                                row.getBoolean(3),
                                row.getLong(4),
                                member.changes && row.getBoolean(5),
                                row.getBoolean(6),
                                place),
                        member.oid)
                .get(0);
        if (member.columnLists > 1) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error(
                    "cannot use different column lists for table \"%s\" in different publications", table.name());
        }
        return table;
    }

    private List<PublishedTable.Column> columns(Member member) {
        return link
                .query(
                        PURPOSE,
                        COLUMNS,
                        row -> new Attribute(
                                row.getString(1), row.getLong(2), row.getInt(3), row.getBoolean(4), row.getBoolean(5)),
                        member.oid)
                .stream()
                .filter(column -> member.columns == null || member.columns.contains(column.name))
                .filter(column -> !column.generated || version >= FIRST_WITH_GENERATED_COLUMNS)
                .map(column ->
                        new PublishedTable.Column(column.name, types.of(column.type, column.modifier), column.notNull))
                .toList();
    }

    private PublishedTable.@Nullable Place place(long oid, List<String> columns) {
        return link
                .query(
                        PURPOSE,
                        PLACE,
                        row -> new PublishedTable.Place(
                                table(new Member(row.getLong(1), columns, 1, false, null)),
                                row.getString(2),
                                names(row, 3),
                                row.getString(4)),
                        oid)
                .stream()
                .filter(place -> columns.containsAll(place.keyColumns()))
                .findFirst()
                .orElse(null);
    }

    private static List<String> names(ResultSet row, int column) throws SQLException {
        return List.of((String[]) row.getArray(column).getArray());
    }
}
