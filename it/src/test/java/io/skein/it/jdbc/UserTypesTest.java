package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.sql.Array;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class UserTypesTest extends LikePgjdbc {
    @BeforeEach
    void createTable() throws SQLException {
        execute(
                connection,
                "CREATE TYPE mood AS ENUM ('sad', 'glad')",
                "CREATE DOMAIN price AS numeric(6, 2) NOT NULL CHECK (VALUE > 0)",
                "CREATE TABLE t (m mood, past mood[], p price)",
                "INSERT INTO t VALUES ('sad', '{glad}', 1)");
    }

    @Test
    void anEnumIsReadAsAStringAndADomainAsItsBase() throws SQLException {
        ResultSet row = firstRow("TABLE t");
        ResultSetMetaData columns = row.getMetaData();
        List<String> described = new ArrayList<>();
        for (int column = 1; column <= 3; column++) {
            described.add(columns.getColumnType(column) + " " + columns.getColumnTypeName(column) + " "
                    + row.getObject(column));
        }
        assertEquals(List.of("12 mood sad", "2003 _mood {glad}", "2 numeric 1.00"), described);
        assertEquals(List.of("glad"), List.of((Object[]) row.getArray(2).getArray()));
        assertThrows(SQLException.class, () -> row.getInt(1));
    }

    @Test
    void parametersAreHeldToTheirTypes() throws SQLException {
        PreparedStatement insert = connection.prepareStatement("INSERT INTO t VALUES (?, ?, ?)");
        insert.setObject(1, "glad", Types.OTHER);
        insert.setArray(2, connection.createArrayOf("mood", new String[] {"sad"}));
        insert.setInt(3, 2);
        insert.execute();
        insert.addBatch();
        insert.setInt(3, 0);
        insert.addBatch();
        assertFails("23514", insert::executeBatch);
        assertEquals(List.of("{sad}"), rows(connection, "SELECT past FROM t WHERE m = 'glad'"));
    }

    @Test
    void aPreparedStatementFollowsChangesOfItsTypes() throws SQLException {
        PreparedStatement labels =
                connection.prepareStatement("SELECT array_append(enum_range(m), m) || m AS labels FROM t");
        PreparedStatement insert = connection.prepareStatement("INSERT INTO t (p) VALUES (50)");
        assertEquals(List.of("{sad,glad,sad,sad}"), rows(labels.executeQuery(), "labels"));
        execute(connection, "BEGIN");
        insert.execute();
        execute(
                connection,
                "ROLLBACK",
                "ALTER TYPE mood RENAME VALUE 'sad' TO 'blue'",
                "ALTER DOMAIN price ADD CHECK (VALUE < 9)");
        assertEquals(List.of("{blue,glad,blue,blue}"), rows(labels.executeQuery(), "labels"));
        assertFails("23514", insert::execute);
    }

    @Test
    void anArrayKeepsItsLabelsWhenItsTypeChanges() throws SQLException {
        Array moods = connection.createArrayOf("mood", new String[] {"sad"});
        execute(connection, "ALTER TYPE mood RENAME VALUE 'sad' TO 'blue'", "ALTER TYPE mood ADD VALUE 'sad'");
        PreparedStatement query = connection.prepareStatement("SELECT 'sad'::mood = ANY (?) AS found");
        query.setArray(1, moods);
        assertEquals(List.of("t"), rows(query.executeQuery(), "found"));
    }

    @Test
    void metadataListsThem() throws SQLException {
        String[] labels = {"DATA_TYPE", "TYPE_NAME", "IS_NULLABLE", "SOURCE_DATA_TYPE"};
        assertEquals(
                List.of("12 mood YES null", "2003 _mood YES null", "2001 price NO 2"),
                rows(connection.getMetaData().getColumns(null, "public", "t", null), labels));
        assertEquals(
                List.of("price 2001 2"),
                rows(
                        connection.getMetaData().getUDTs(null, "public", "%", new int[] {Types.DISTINCT}),
                        "TYPE_NAME",
                        "DATA_TYPE",
                        "BASE_TYPE"));
    }
}
