package io.skein.exec.client.jdbc.metadata;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.Comments;
import io.skein.core.catalog.DomainDefinition;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TypeDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.function.registry.TypeLibrary;
import io.skein.core.type.JdbcType;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.key.SortKey;
import io.skein.core.type.user.DomainType;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import io.skein.exec.session.SqlSession;
import io.skein.exec.source.system.Inventory;
import java.lang.ref.Reference;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The listings that hold JDBC's own view of a type, which {@code pg_catalog} does not have. */
public final class SkeinDatabaseMetaData extends CatalogQueries {
    private static final int DECIMAL = 10;
    private static final int MOST_DECLARED_DIGITS = 1000;

    private final Connection connection;
    private final String url;
    private final SqlSession session;

    public SkeinDatabaseMetaData(Connection connection, String url, SqlSession session) {
        this.connection = connection;
        this.url = url;
        this.session = session;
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
        Inventory inventory = inventory();
        for (Inventory.Entry relation : matching(inventory, schemaPattern, tablePattern)) {
            int position = 0;
            for (ColumnDefinition column : inventory.columnsOf(relation)) {
                position++;
                if (Listing.matches(columnPattern, column.name())) {
                    addColumn(listing, relation, column, inventory, position);
                }
            }
        }
        return listing.sortedBy(2, 3);
    }

    private static void addColumn(
            Listing listing, Inventory.Entry relation, ColumnDefinition column, Inventory inventory, int position) {
        QualifiedName table = relation.name();
        JdbcType type = column.type().jdbcType();
        TypeKind kind = column.type().kind();
        boolean isDomain = column.type() instanceof DomainType;
        boolean nullable = inventory.isNullable(column);
        boolean anyScale = kind == TypeKind.NUMERIC && !column.type().hasPrecision();
        listing.add(
                QualifiedName.DATABASE,
                table.schema(),
                table.name(),
                column.name(),
                isDomain ? Types.DISTINCT : type.code(),
                column.type().catalogName(),
                type.precision(),
                null,
                anyScale ? null : type.scale(),
                DECIMAL,
                nullable ? columnNullable : columnNoNulls,
                inventory.commentOn(relation, Comments.Part.COLUMN, column.name()),
                inventory.defaultOf(column),
                null,
                null,
                kind.isText() || kind == TypeKind.BYTEA ? type.precision() : null,
                position,
                nullable ? "YES" : "NO",
                null,
                null,
                null,
                isDomain ? type.code() : null,
                column.isSequenced() ? "YES" : "NO",
                column.generation() != null ? "YES" : "NO");
    }

    @Override
    public Connection getConnection() {
        return connection;
    }

    @Override
    public ResultSet getBestRowIdentifier(
            @Nullable String catalog, @Nullable String schema, @Nullable String table, int scope, boolean nullable)
            throws SQLException {
        Listing listing = new Listing(ROW_IDENTIFIER);
        for (TableDefinition each : inventory().stored(TableDefinition.class).toList()) {
            boolean wanted = (schema == null || schema.equals(each.name().schema()))
                    && (table == null || table.equals(each.name().name()));
            for (SortKey key : each.primaryKey()
                    .filter(index -> wanted)
                    .map(IndexDefinition::keys)
                    .orElse(List.of())) {
                ColumnDefinition column = each.column(key.column());
                JdbcType type = column.type().jdbcType();
                listing.add(
                        bestRowSession,
                        column.name(),
                        type.code(),
                        column.type().catalogName(),
                        type.precision(),
                        null,
                        type.scale(),
                        bestRowNotPseudo);
            }
        }
        return listing.toResultSet();
    }

    @Override
    public ResultSet getUDTs(
            @Nullable String catalog,
            @Nullable String schemaPattern,
            @Nullable String namePattern,
            int @Nullable [] types)
            throws SQLException {
        Listing listing = new Listing("TYPE_CAT TYPE_SCHEM TYPE_NAME CLASS_NAME DATA_TYPE# REMARKS BASE_TYPE#");
        for (TypeDefinition definition :
                inventory().stored(TypeDefinition.class).toList()) {
            QualifiedName name = definition.name();
            int held = definition.type().jdbcType().code();
            int code = definition instanceof DomainDefinition ? Types.DISTINCT : held;
            if ((code == Types.DISTINCT || code == Types.STRUCT)
                    && (types == null || Arrays.stream(types).anyMatch(wanted -> wanted == code))
                    && Listing.matches(schemaPattern, name.schema())
                    && Listing.matches(namePattern, name.name())) {
                listing.add(null, name.schema(), name.name(), null, code, null, code == Types.DISTINCT ? held : null);
            }
        }
        return listing.sortedBy(5, 2, 3);
    }

    @Override
    public ResultSet getClientInfoProperties() throws SQLException {
        return new Listing("NAME MAX_LEN# DEFAULT_VALUE DESCRIPTION")
                .add(APPLICATION_NAME, Integer.MAX_VALUE, "", "The setting application_name, which skein_queries shows")
                .toResultSet();
    }

    @Override
    public ResultSet getTypeInfo() throws SQLException {
        Listing listing = new Listing("""
                TYPE_NAME DATA_TYPE# PRECISION# LITERAL_PREFIX LITERAL_SUFFIX CREATE_PARAMS NULLABLE# CASE_SENSITIVE?
                SEARCHABLE# UNSIGNED_ATTRIBUTE? FIXED_PREC_SCALE? AUTO_INCREMENT? LOCAL_TYPE_NAME MINIMUM_SCALE#
                MAXIMUM_SCALE# SQL_DATA_TYPE# SQL_DATETIME_SUB# NUM_PREC_RADIX#""");
        for (SqlType type : TypeLibrary.types()) {
            if (type.kind() != TypeKind.UNKNOWN) {
                addType(listing, type);
                addType(listing, ArrayType.of(type));
            }
        }
        return listing.sortedBy(2);
    }

    private Inventory inventory() throws SQLException {
        try {
            return session.inventory();
        } catch (SqlError e) {
            throw SqlExceptions.from(e);
        } finally {
            Reference.reachabilityFence(connection);
        }
    }

    private static void addType(Listing listing, SqlType sqlType) {
        JdbcType type = sqlType.jdbcType();
        TypeKind kind = sqlType.kind();
        String quote = type.isNumber() || kind == TypeKind.BOOLEAN ? null : "'";
        boolean numeric = kind == TypeKind.NUMERIC;
        listing.add(
                sqlType.catalogName(),
                type.code(),
                numeric ? MOST_DECLARED_DIGITS : type.precision(),
                quote,
                quote,
                createParameters(kind),
                typeNullable,
                kind.isText(),
                searchability(kind),
                !type.isNumber(),
                false,
                kind.isInteger(),
                sqlType.toString(),
                0,
                numeric ? MOST_DECLARED_DIGITS : type.scale(),
                null,
                null,
                DECIMAL);
    }

    private static @Nullable String createParameters(TypeKind kind) {
        return switch (kind) {
            case NUMERIC -> "precision,scale";
            case VARCHAR, CHAR -> "length";
            case TIME, TIMESTAMP, TIMESTAMPTZ, INTERVAL -> "precision";
            default -> null;
        };
    }

    private static int searchability(TypeKind kind) {
        if (kind == TypeKind.JSON) {
            return typePredNone;
        }
        return kind.isText() ? typeSearchable : typePredBasic;
    }

    private static List<Inventory.Entry> matching(
            Inventory inventory, @Nullable String schemaPattern, @Nullable String namePattern) {
        return inventory
                .entries()
                .filter(entry -> Listing.matches(schemaPattern, entry.name().schema()))
                .filter(entry -> Listing.matches(namePattern, entry.name().name()))
                .toList();
    }
}
