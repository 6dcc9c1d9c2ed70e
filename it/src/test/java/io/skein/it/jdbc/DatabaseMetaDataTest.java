package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DatabaseMetaDataTest extends LikePgjdbc {
    private DatabaseMetaData database;

    @BeforeEach
    void createObjects() throws SQLException {
        execute(
                connection,
                "CREATE TABLE a_b (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY, name varchar(9))",
                "CREATE TABLE axb (parent int NOT NULL REFERENCES a_b ON DELETE CASCADE)",
                "CREATE INDEX by_name ON a_b (name DESC)",
                "CREATE VIEW names AS SELECT name FROM a_b");
        database = connection.getMetaData();
    }

    @Test
    void listsTablesByPatternAndType() throws SQLException {
        String[] types = {"TABLE", "VIEW"};
        assertEquals(
                List.of("a_b TABLE", "axb TABLE", "names VIEW"),
                rows(database.getTables(null, "public", "%", types), "TABLE_NAME", "TABLE_TYPE"));
        assertEquals(List.of("a_b"), rows(database.getTables(null, "public", "a\\_b", types), "TABLE_NAME"));
    }

    @Test
    void listsTheColumnsOfTablesAndViews() throws SQLException {
        String[] labels = {"COLUMN_NAME", "DATA_TYPE", "COLUMN_SIZE", "IS_NULLABLE", "IS_AUTOINCREMENT"};
        assertEquals(
                List.of("id 4 10 NO YES", "name 12 9 YES NO"),
                rows(database.getColumns(null, "public", "a\\_b", null), labels));
        assertEquals(List.of("name 12 9 YES NO"), rows(database.getColumns(null, "public", "names", "n%"), labels));
    }

    @Test
    void listsKeysAndIndexes() throws SQLException {
        assertEquals(
                List.of("id a_b_pkey"), rows(database.getPrimaryKeys(null, null, "a_b"), "COLUMN_NAME", "PK_NAME"));
        assertEquals(
                List.of("a_b_pkey id A", "by_name name D"),
                rows(
                        database.getIndexInfo(null, null, "a_b", false, true),
                        "INDEX_NAME",
                        "COLUMN_NAME",
                        "ASC_OR_DESC"));
        String[] labels = {"FKCOLUMN_NAME", "PKCOLUMN_NAME", "DELETE_RULE", "PK_NAME"};
        assertEquals(List.of("parent id 0 a_b_pkey"), rows(database.getImportedKeys(null, null, "axb"), labels));
        assertEquals(List.of("parent id 0 a_b_pkey"), rows(database.getExportedKeys(null, null, "a_b"), labels));
    }

    @Test
    void tellsPartitionedAndTemporaryTablesAndWhatIdentifiesARow() throws SQLException {
        execute(connection, "CREATE TABLE z_p (a int) PARTITION BY LIST (a)", "CREATE TEMP TABLE z_t (a int)");
        assertEquals(
                List.of("z_p PARTITIONED TABLE", "z_t TEMPORARY TABLE"),
                rows(database.getTables(null, null, "z\\_%", null), "TABLE_NAME", "TABLE_TYPE"));
        assertEquals(
                List.of("id int4"),
                rows(database.getBestRowIdentifier(null, "public", "a_b", 0, false), "COLUMN_NAME", "TYPE_NAME"));
    }

    @Test
    void listsTypesAndSchemas() throws SQLException {
        assertTrue(rows(database.getTypeInfo(), "TYPE_NAME", "DATA_TYPE").contains("int8 " + Types.BIGINT));
        assertEquals(List.of("public"), rows(database.getSchemas(null, "pub%"), "TABLE_SCHEM"));
        assertEquals(List.of(), rows(database.getProcedures(null, "public", "%")));
    }
}
