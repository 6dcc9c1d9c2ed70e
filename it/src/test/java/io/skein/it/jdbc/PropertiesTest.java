package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PropertiesTest extends LikePgjdbc {
    @Test
    void takesSettingsAsSwitchesAndUnderPgjdbcsNames() throws SQLException {
        reconnect(Map.of(
                "options", "-c statement_timeout=7min --work-mem=3MB -csearch_path=a,\\ b",
                "ApplicationName", "billing",
                "cachePrepStmts", "true"));
        execute(connection, "SET work_mem = '1MB'", "RESET work_mem");
        assertEquals(
                List.of("7min 3MB a, b billing"),
                rows(
                        connection,
                        "SELECT current_setting('statement_timeout'), current_setting('work_mem'), "
                                + "current_setting('search_path'), current_setting('application_name')"));
    }

    @Test
    void takesACustomSettingAsASwitch() throws SQLException {
        reconnect(Map.of("options", "-c app.tenant=7"));
        execute(connection, "SET app.tenant = 8", "RESET app.tenant");
        assertEquals(List.of("7"), rows(connection, "SHOW app.tenant"));
    }

    @Test
    void startsInTheCurrentSchema() throws SQLException {
        reconnect(Map.of("currentSchema", "app", "options", "-c search_path=public"));
        execute(connection, "CREATE SCHEMA app", "CREATE TABLE t AS SELECT 1");
        assertEquals(List.of("1"), rows(connection, "TABLE app.t"));
    }

    @Test
    void readOnlyModeSaysWhetherAutocommitMayWrite() throws SQLException {
        reconnect(Map.of("readOnly", "true", "readOnlyMode", "transaction"));
        assertTrue(connection.isReadOnly());
        execute(connection, "CREATE TABLE t (a int)");
        connection.setAutoCommit(false);
        assertFails("25006", () -> execute(connection, "DROP TABLE t"));

        reconnect(Map.of("readOnly", "true", "readOnlyMode", "always"));
        assertFails("25006", () -> execute(connection, "CREATE TABLE t (a int)"));
    }

    @Test
    void aPoolsResetLeavesTheReadOnlySetting() throws SQLException {
        reconnect(Map.of("options", "-c default_transaction_read_only=on"));
        connection.setReadOnly(true);
        connection.setReadOnly(false);
        assertFails("25006", () -> execute(connection, "CREATE TABLE t (a int)"));
    }

    @Test
    void takesADefaultFetchSizeAndUntypedStrings() throws SQLException {
        reconnect(Map.of("defaultRowFetchSize", "50", "stringtype", "unspecified"));
        PreparedStatement query = connection.prepareStatement("SELECT 1 + ?");
        query.setString(1, "2");
        assertEquals(50, query.getFetchSize());
        assertEquals(List.of("3"), rows(query.executeQuery()));
    }
}
