package io.skein.exec.replication.publisher;

import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.PublishedType;
import io.skein.core.catalog.QualifiedName;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows that {@link SchemaQueries} return. */
final class CatalogRows {
    /** A publication with its options. */
    record Publication(
            PublishedSchema.Publication identity,
            boolean inserts,
            boolean updates,
            boolean deletes,
            boolean truncates,
            boolean generatedColumns) {
        static Publication read(ResultSet row) throws SQLException {
            return new Publication(
                    new PublishedSchema.Publication(
                            row.getLong(1), row.getString(2), row.getLong(3), row.getBoolean(4)),
                    row.getBoolean(5),
                    row.getBoolean(6),
                    row.getBoolean(7),
                    row.getBoolean(8),
                    row.getBoolean(9));
        }
    }

    /**
     * A reason why a publication has a table.
     *
     * @param ground the OID of the row that names the table or its schema, or that of a publication of all tables
     * @param columns empty unless it lists some
     */
    record Listing(long table, long publication, long ground, boolean direct, List<Integer> columns) {
        static Listing read(ResultSet row) throws SQLException {
            return new Listing(
                    row.getLong(1),
                    row.getLong(2),
                    row.getLong(3),
                    row.getBoolean(4),
                    list(row.getArray(5), Integer.class));
        }
    }

    /** A table, with the version of the row that makes it a partition as its attachment. */
    record Table(
            long oid,
            QualifiedName name,
            int highestColumn,
            long file,
            boolean logged,
            long toast,
            String identity,
            List<Long> parents,
            @Nullable String bound,
            long attachment,
            boolean bornAttached,
            long schemaVersion,
            @Nullable String strategy,
            List<Integer> partitionKey) {
        static Table read(ResultSet row) throws SQLException {
            return new Table(
                    row.getLong("oid"),
                    new QualifiedName(row.getString("nspname"), row.getString("relname")),
                    row.getInt("relnatts"),
                    row.getLong("relfilenode"),
                    row.getBoolean("logged"),
                    row.getLong("reltoastrelid"),
                    row.getString("relreplident"),
                    list(row.getArray("parents"), Long.class),
                    row.getString("bound"),
                    row.getLong("attachment"),
                    row.getBoolean("born_attached"),
                    row.getLong("schema_version"),
                    row.getString("strategy"),
                    list(row.getArray("partition_key"), Integer.class));
        }

        boolean partitioned() {
            return strategy != null;
        }
    }

    /** A column, whether it is published or not. */
    record Attribute(long table, PublishedRelation.Column column, boolean generated) {
        static Attribute read(ResultSet row) throws SQLException {
            return new Attribute(
                    row.getLong(1),
                    new PublishedRelation.Column(
                            row.getInt(2),
                            row.getString(3),
                            row.getLong(4),
                            row.getInt(5),
                            row.getString(6),
                            row.getBoolean(7),
                            row.getLong(8),
                            row.getString(9),
                            false),
                    row.getBoolean(10));
        }
    }

    /** A unique index, which may be the primary key or have been chosen as the replica identity. */
    record Index(long table, boolean primary, boolean chosen, List<Integer> columns) {
        static Index read(ResultSet row) throws SQLException {
            return new Index(
                    row.getLong(1), row.getBoolean(2), row.getBoolean(3), list(row.getArray(4), Integer.class));
        }
    }

    private CatalogRows() {}

    static PublishedType type(ResultSet row) throws SQLException {
        return new PublishedType(
                row.getLong("oid"), new QualifiedName(row.getString("nspname"), row.getString("typname")), shape(row));
    }

    private static PublishedType.Shape shape(ResultSet row) throws SQLException {
        return switch (row.getString("typtype")) {
            case "e" -> enumeration(row);
            case "c" -> composite(row);
            case "d" -> new PublishedType.Domain(row.getLong("typbasetype"), row.getInt("typtypmod"));
            case "r" -> new PublishedType.Range(row.getLong("rngsubtype"), false);
            case "m" -> new PublishedType.Range(row.getLong("rngsubtype"), true);
            default ->
                row.getLong("element") == 0
                        ? new PublishedType.Base(row.getString("typdelim").charAt(0))
                        : new PublishedType.Array(row.getLong("element"));
        };
    }

    private static PublishedType.Shape enumeration(ResultSet row) throws SQLException {
        List<Long> oids = list(row.getArray("label_oids"), Long.class);
        List<Long> versions = list(row.getArray("label_versions"), Long.class);
        List<String> labels = list(row.getArray("labels"), String.class);
        return new PublishedType.Enumeration(IntStream.range(0, oids.size())
                .mapToObj(at -> new PublishedType.Label(oids.get(at), labels.get(at), versions.get(at)))
                .toList());
    }

    private static PublishedType.Shape composite(ResultSet row) throws SQLException {
        List<Integer> numbers = list(row.getArray("numbers"), Integer.class);
        List<String> names = list(row.getArray("names"), String.class);
        List<Long> types = list(row.getArray("types"), Long.class);
        List<Integer> modifiers = list(row.getArray("modifiers"), Integer.class);
        return new PublishedType.Composite(IntStream.range(0, numbers.size())
                .mapToObj(
                        at -> new PublishedType.Field(numbers.get(at), names.get(at), types.get(at), modifiers.get(at)))
                .toList());
    }

    private static <T> List<T> list(@Nullable Array array, Class<T> element) throws SQLException {
        return array == null
                ? List.of()
                : List.of((Object[]) array.getArray()).stream()
                        .map(element::cast)
                        .toList();
    }
}
