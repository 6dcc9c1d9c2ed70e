package io.skein.exec.jdbc.metadata;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.exec.jdbc.base.Identifiers;
import io.skein.exec.jdbc.base.SqlExceptions;
import io.skein.exec.jdbc.result.JdbcType;
import io.skein.exec.session.Session;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lists the objects of the catalog as the connection sees it. There are schemas, but no catalogs in JDBC's sense. */
public final class SkeinDatabaseMetaData extends EmptyListings {
    private static final List<String> TABLE_TYPES = List.of("INDEX", "SEQUENCE", "TABLE", "VIEW");
    private static final int DECIMAL = 10;

    private final Connection connection;
    private final String url;
    private final Session session;

    public SkeinDatabaseMetaData(Connection connection, String url, Session session) {
        this.connection = connection;
        this.url = url;
        this.session = session;
    }

    @Override
    public Connection getConnection() {
        return connection;
    }

    @Override
    public String getURL() {
        return url;
    }

    @Override
    public boolean isReadOnly() throws SQLException {
        return connection.isReadOnly();
    }

    @Override
    public ResultSet getSchemas() throws SQLException {
        return getSchemas(null, null);
    }

    @Override
    public ResultSet getSchemas(@Nullable String catalog, @Nullable String schemaPattern) throws SQLException {
        Listing listing = new Listing("TABLE_SCHEM TABLE_CATALOG");
        catalog().schemas().stream()
                .filter(schema -> Listing.matches(schemaPattern, schema))
                .forEach(listing::add);
        return listing.toResultSet();
    }

    @Override
    public ResultSet getTableTypes() throws SQLException {
        Listing listing = new Listing("TABLE_TYPE");
        TABLE_TYPES.forEach(listing::add);
        return listing.toResultSet();
    }

    @Override
    public ResultSet getTables(
            @Nullable String catalog,
            @Nullable String schemaPattern,
            @Nullable String tablePattern,
            String @Nullable [] types)
            throws SQLException {
        Listing listing = new Listing("""
                TABLE_CAT TABLE_SCHEM TABLE_NAME TABLE_TYPE REMARKS TYPE_CAT TYPE_SCHEM TYPE_NAME
                SELF_REFERENCING_COL_NAME REF_GENERATION""");
        for (Relation relation : relations(schemaPattern, tablePattern)) {
            if (types == null || Arrays.asList(types).contains(tableType(relation))) {
                listing.add(null, relation.name().schema(), relation.name().name(), tableType(relation));
            }
        }
        return listing.sortedBy(4, 2, 3);
    }

    @Override
    public ResultSet getColumns(
            @Nullable String catalog,
            @Nullable String schemaPattern,
            @Nullable String tablePattern,
            @Nullable String columnPattern)
            throws SQLException {
        Listing listing = new Listing("""
                TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME DATA_TYPE# TYPE_NAME COLUMN_SIZE# BUFFER_LENGTH#
                DECIMAL_DIGITS# NUM_PREC_RADIX# NULLABLE# REMARKS COLUMN_DEF SQL_DATA_TYPE# SQL_DATETIME_SUB#
                CHAR_OCTET_LENGTH# ORDINAL_POSITION# IS_NULLABLE SCOPE_CATALOG SCOPE_SCHEMA SCOPE_TABLE
                SOURCE_DATA_TYPE# IS_AUTOINCREMENT IS_GENERATEDCOLUMN""");
        for (Relation relation : relations(schemaPattern, tablePattern)) {
            int position = 0;
            for (ColumnDefinition column : columnsOf(relation)) {
                position++;
                if (Listing.matches(columnPattern, column.name())) {
                    addColumn(listing, relation.name(), column, position);
                }
            }
        }
        return listing.sortedBy(2, 3);
    }

    private static void addColumn(Listing listing, QualifiedName table, ColumnDefinition column, int position) {
        JdbcType type = JdbcType.of(column.type());
        boolean counts = column.defaultValue() != null && column.defaultValue().startsWith("nextval(");
        listing.add(
                null,
                table.schema(),
                table.name(),
                column.name(),
                type.code(),
                type.name(),
                type.precision(),
                null,
                type.scale(),
                DECIMAL,
                column.notNull() ? columnNoNulls : columnNullable,
                null,
                column.defaultValue(),
                null,
                null,
                type.precision(),
                position,
                column.notNull() ? "NO" : "YES",
                null,
                null,
                null,
                null,
                counts ? "YES" : "NO",
                "NO");
    }

    /** The catalog does not hold the types of a view's columns, so those come from a query on it. */
    private List<ColumnDefinition> columnsOf(Relation relation) throws SQLException {
        if (!(relation instanceof ViewDefinition view)) {
            return relation instanceof TableDefinition table ? table.columns() : List.of();
        }
        String query = "SELECT * FROM " + Identifiers.quote(view.name().schema()) + "."
                + Identifiers.quote(view.name().name());
        try {
            List<SqlType> types = session.prepare(query, false)
                    .get(0)
                    .describe(new SqlType[0])
                    .columnTypes();
            return IntStream.range(0, types.size())
                    .mapToObj(id -> new ColumnDefinition(
                            id,
                            view.columnNames().get(id),
                            types.get(id),
                            false,
                            null,
                            ColumnDefinition.Identity.NONE,
                            null))
                    .toList();
        } catch (SqlError e) {
            throw SqlExceptions.from(e);
        }
    }

    @Override
    public ResultSet getPrimaryKeys(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        return new Keys(catalog()).primary(named(schema, table));
    }

    @Override
    public ResultSet getIndexInfo(
            @Nullable String catalog,
            @Nullable String schema,
            @Nullable String table,
            boolean unique,
            boolean approximate)
            throws SQLException {
        return new Keys(catalog()).indexes(named(schema, table), unique);
    }

    @Override
    public ResultSet getImportedKeys(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        return getCrossReference(null, null, null, catalog, schema, table);
    }

    @Override
    public ResultSet getExportedKeys(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        return getCrossReference(catalog, schema, table, null, null, null);
    }

    @Override
    public ResultSet getCrossReference(
            @Nullable String parentCatalog,
            @Nullable String parentSchema,
            @Nullable String parentTable,
            @Nullable String childCatalog,
            @Nullable String childSchema,
            @Nullable String childTable)
            throws SQLException {
        return new Keys(catalog()).foreign(named(parentSchema, parentTable), named(childSchema, childTable));
    }

    @Override
    public ResultSet getTypeInfo() throws SQLException {
        Listing listing = new Listing("""
                TYPE_NAME DATA_TYPE# PRECISION# LITERAL_PREFIX LITERAL_SUFFIX CREATE_PARAMS NULLABLE# CASE_SENSITIVE?
                SEARCHABLE# UNSIGNED_ATTRIBUTE? FIXED_PREC_SCALE? AUTO_INCREMENT? LOCAL_TYPE_NAME MINIMUM_SCALE#
                MAXIMUM_SCALE# SQL_DATA_TYPE# SQL_DATETIME_SUB# NUM_PREC_RADIX#""");
        for (TypeKind kind : TypeKind.values()) {
            if (kind != TypeKind.ARRAY && kind != TypeKind.UNKNOWN) {
                JdbcType type = JdbcType.of(SqlType.of(kind));
                String quote = type.isNumber() ? null : "'";
                listing.add(
                        type.name(),
                        type.code(),
                        type.precision(),
                        quote,
                        quote,
                        null,
                        typeNullable,
                        kind.isText(),
                        typeSearchable,
                        !type.isNumber(),
                        false,
                        false,
                        kind.sqlName(),
                        0,
                        type.scale(),
                        null,
                        null,
                        DECIMAL);
            }
        }
        return listing.sortedBy(2);
    }

    private List<Relation> relations(@Nullable String schemaPattern, @Nullable String namePattern) throws SQLException {
        return catalog().relations().stream()
                .filter(relation ->
                        Listing.matches(schemaPattern, relation.name().schema()))
                .filter(relation -> Listing.matches(namePattern, relation.name().name()))
                .toList();
    }

    private Catalog catalog() throws SQLException {
        try {
            return session.catalog();
        } catch (SqlError e) {
            throw SqlExceptions.from(e);
        }
    }

    /** Exact names, not patterns. Null stands for any. */
    private static Predicate<QualifiedName> named(@Nullable String schema, @Nullable String table) {
        return name -> (schema == null || schema.equals(name.schema())) && (table == null || table.equals(name.name()));
    }

    private static String tableType(Relation relation) {
        if (relation instanceof TableDefinition) {
            return "TABLE";
        }
        return relation instanceof ViewDefinition ? "VIEW" : relation instanceof IndexDefinition ? "INDEX" : "SEQUENCE";
    }
}
