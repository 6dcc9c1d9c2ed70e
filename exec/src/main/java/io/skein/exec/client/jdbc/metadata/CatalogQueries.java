package io.skein.exec.client.jdbc.metadata;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** The listings that are queries of {@code pg_catalog}. A null name or pattern stands for any. */
public abstract class CatalogQueries extends EmptyListings {
    private static final String TABLE_TYPES = """
            SELECT unnest(ARRAY['FOREIGN TABLE', 'INDEX', 'MATERIALIZED VIEW', 'PARTITIONED INDEX', 'PARTITIONED TABLE', 'SEQUENCE',
                'SYSTEM TABLE', 'SYSTEM VIEW', 'TABLE', 'TEMPORARY INDEX', 'TEMPORARY SEQUENCE', 'TEMPORARY TABLE', 'TEMPORARY VIEW',
                'TYPE', 'VIEW']) AS "TABLE_TYPE"
            """;

    private static final String SCHEMAS = """
            SELECT nspname::text AS "TABLE_SCHEM", current_database()::text AS "TABLE_CATALOG"
            FROM pg_catalog.pg_namespace WHERE nspname LIKE coalesce(?, '%') ORDER BY 1
            """;

    private static final String TABLES = """
            SELECT * FROM (
                SELECT current_database()::text AS "TABLE_CAT", nspname::text AS "TABLE_SCHEM", relname::text AS "TABLE_NAME",
                    CASE WHEN nspname IN ('pg_catalog', 'information_schema') THEN 'SYSTEM '
                        WHEN relpersistence = 't' THEN 'TEMPORARY '
                        WHEN relkind IN ('p', 'I') THEN 'PARTITIONED ' ELSE '' END
                    || CASE relkind WHEN 'v' THEN 'VIEW' WHEN 'm' THEN 'MATERIALIZED VIEW' WHEN 'S' THEN 'SEQUENCE' WHEN 'c' THEN 'TYPE'
                        WHEN 'i' THEN 'INDEX' WHEN 'I' THEN 'INDEX' WHEN 'f' THEN 'FOREIGN TABLE' ELSE 'TABLE' END AS "TABLE_TYPE",
                    description AS "REMARKS", NULL AS "TYPE_CAT", NULL AS "TYPE_SCHEM", NULL AS "TYPE_NAME",
                    NULL AS "SELF_REFERENCING_COL_NAME", NULL AS "REF_GENERATION"
                FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = relnamespace
                    LEFT JOIN pg_catalog.pg_description ON objoid = c.oid AND objsubid = 0
                WHERE nspname LIKE coalesce(?, '%') AND relname LIKE coalesce(?, '%')) relations
            WHERE coalesce("TABLE_TYPE" = ANY (?::text[]), true) ORDER BY 4, 2, 3
            """;

    /** A row for each column of each index of the tables with a schema and a name. */
    private static final String INDEX_COLUMNS = """
            FROM pg_catalog.pg_index JOIN pg_catalog.pg_class t ON t.oid = indrelid JOIN pg_catalog.pg_class i ON i.oid = indexrelid
                JOIN pg_catalog.pg_namespace n ON n.oid = t.relnamespace CROSS JOIN generate_series(1, indnatts::int) AS place
                LEFT JOIN pg_catalog.pg_attribute ON attrelid = t.oid AND attnum = indkey[place - 1]
            WHERE nspname = coalesce(?, nspname) AND t.relname = coalesce(?, t.relname)
            """;

    private static final String PRIMARY_KEYS = """
            SELECT current_database()::text AS "TABLE_CAT", nspname::text AS "TABLE_SCHEM", t.relname::text AS "TABLE_NAME",
                attname::text AS "COLUMN_NAME", place AS "KEY_SEQ", i.relname::text AS "PK_NAME"
            %s AND indisprimary AND place <= indnkeyatts ORDER BY 2, 3, 5
            """.formatted(INDEX_COLUMNS);

    private static final String INDEXES = """
            SELECT current_database()::text AS "TABLE_CAT", nspname::text AS "TABLE_SCHEM", t.relname::text AS "TABLE_NAME",
                NOT indisunique AS "NON_UNIQUE", NULL AS "INDEX_QUALIFIER", i.relname::text AS "INDEX_NAME", 3 AS "TYPE",
                place AS "ORDINAL_POSITION", coalesce(attname::text, pg_get_indexdef(i.oid, place, false)) AS "COLUMN_NAME",
                CASE indoption[place - 1] & 1 WHEN 1 THEN 'D' WHEN 0 THEN 'A' END AS "ASC_OR_DESC",
                NULL::int AS "CARDINALITY", NULL::int AS "PAGES", pg_get_expr(indpred, indrelid) AS "FILTER_CONDITION"
            %s AND (indisunique OR NOT ?) ORDER BY 4, 6, 8
            """.formatted(INDEX_COLUMNS);

    private static final String FOREIGN_KEYS = """
            SELECT current_database()::text AS "PKTABLE_CAT", pn.nspname::text AS "PKTABLE_SCHEM", p.relname::text AS "PKTABLE_NAME",
                pa.attname::text AS "PKCOLUMN_NAME", current_database()::text AS "FKTABLE_CAT", fn.nspname::text AS "FKTABLE_SCHEM",
                f.relname::text AS "FKTABLE_NAME", fa.attname::text AS "FKCOLUMN_NAME", place AS "KEY_SEQ",
                strpos('crnad', confupdtype::text) - 1 AS "UPDATE_RULE", strpos('crnad', confdeltype::text) - 1 AS "DELETE_RULE",
                conname::text AS "FK_NAME", i.relname::text AS "PK_NAME",
                CASE WHEN condeferred THEN 5 WHEN condeferrable THEN 6 ELSE 7 END AS "DEFERRABILITY"
            FROM pg_catalog.pg_constraint CROSS JOIN generate_series(1, cardinality(conkey)) AS place
                JOIN pg_catalog.pg_class p ON p.oid = confrelid JOIN pg_catalog.pg_namespace pn ON pn.oid = p.relnamespace
                JOIN pg_catalog.pg_class f ON f.oid = conrelid JOIN pg_catalog.pg_namespace fn ON fn.oid = f.relnamespace
                JOIN pg_catalog.pg_attribute pa ON pa.attrelid = p.oid AND pa.attnum = confkey[place]
                JOIN pg_catalog.pg_attribute fa ON fa.attrelid = f.oid AND fa.attnum = conkey[place]
                JOIN pg_catalog.pg_class i ON i.oid = conindid
            WHERE contype = 'f' AND pn.nspname = coalesce(?, pn.nspname) AND p.relname = coalesce(?, p.relname)
                AND fn.nspname = coalesce(?, fn.nspname) AND f.relname = coalesce(?, f.relname)
            ORDER BY 2, 3, 6, 7, 12, 9
            """;

    private static final String FUNCTIONS = """
            SELECT current_database()::text AS "FUNCTION_CAT", nspname::text AS "FUNCTION_SCHEM", proname::text AS "FUNCTION_NAME",
                obj_description(p.oid, 'pg_proc') AS "REMARKS", CASE WHEN proretset THEN 2 ELSE 1 END AS "FUNCTION_TYPE",
                proname || '_' || p.oid AS "SPECIFIC_NAME"
            FROM pg_catalog.pg_proc p JOIN pg_catalog.pg_namespace n ON n.oid = pronamespace
            WHERE nspname LIKE coalesce(?, '%') AND proname LIKE coalesce(?, '%') ORDER BY 2, 3, 6
            """;

    @Override
    public ResultSet getCatalogs() throws SQLException {
        return query("SELECT datname::text AS \"TABLE_CAT\" FROM pg_catalog.pg_database");
    }

    @Override
    public ResultSet getSchemas() throws SQLException {
        return getSchemas(null, null);
    }

    @Override
    public ResultSet getSchemas(@Nullable String catalog, @Nullable String schemaPattern) throws SQLException {
        return query(SCHEMAS, schemaPattern);
    }

    @Override
    public ResultSet getTableTypes() throws SQLException {
        return query(TABLE_TYPES);
    }

    @Override
    public ResultSet getTables(
            @Nullable String catalog,
            @Nullable String schemaPattern,
            @Nullable String tablePattern,
            String @Nullable [] types)
            throws SQLException {
        return query(TABLES, schemaPattern, tablePattern, types);
    }

    @Override
    public ResultSet getFunctions(
            @Nullable String catalog, @Nullable String schemaPattern, @Nullable String namePattern)
            throws SQLException {
        return query(FUNCTIONS, schemaPattern, namePattern);
    }

    @Override
    public ResultSet getPrimaryKeys(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        return query(PRIMARY_KEYS, schema, table);
    }

    @Override
    public ResultSet getIndexInfo(
            @Nullable String catalog,
            @Nullable String schema,
            @Nullable String table,
            boolean unique,
            boolean approximate)
            throws SQLException {
        return query(INDEXES, schema, table, unique);
    }

    @Override
    public ResultSet getImportedKeys(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        return query(FOREIGN_KEYS, null, null, schema, table);
    }

    @Override
    public ResultSet getExportedKeys(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        return query(FOREIGN_KEYS, schema, table, null, null);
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
        return query(FOREIGN_KEYS, parentSchema, parentTable, childSchema, childTable);
    }

    private ResultSet query(String sql, @Nullable Object... parameters) throws SQLException {
        PreparedStatement statement =
                getConnection().prepareStatement(sql, ResultSet.TYPE_SCROLL_INSENSITIVE, ResultSet.CONCUR_READ_ONLY);
        statement.closeOnCompletion();
        for (int at = 0; at < parameters.length; at++) {
            statement.setObject(at + 1, parameters[at]);
        }
        return statement.executeQuery();
    }
}
