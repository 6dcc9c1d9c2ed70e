package io.skein.it.frameworks;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class HikariTest extends OnEachKindOfThread {
    @Test
    void moreWaitersThanCarriersTakeTurnsAtOneRow() throws Exception {
        int clients = 4 * Runtime.getRuntime().availableProcessors() + 8;
        try (HikariDataSource pool = pool(clients / 2)) {
            try (Connection connection = pool.getConnection()) {
                execute(connection, "CREATE TABLE counter AS SELECT 0 AS n");
            }
            List<FutureTask<Boolean>> tasks = new ArrayList<>();
            for (int client = 0; client < clients; client++) {
                tasks.add(threads.start(() -> incrementSlowly(pool)));
            }
            for (FutureTask<Boolean> task : tasks) {
                assertTrue(task.get());
            }
            try (Connection connection = pool.getConnection()) {
                assertEquals(List.of(Integer.toString(clients)), rows(connection, "SELECT n FROM counter"));
            }
        }
    }

    @Test
    void aReturnedConnectionIsRolledBackAndReset() throws SQLException {
        try (HikariDataSource pool = pool(1)) {
            try (Connection connection = pool.getConnection()) {
                connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
                connection.setAutoCommit(false);
                execute(connection, "CREATE TABLE t (a int)");
            }
            try (Connection connection = pool.getConnection()) {
                assertTrue(connection.getAutoCommit());
                assertEquals(Connection.TRANSACTION_READ_COMMITTED, connection.getTransactionIsolation());
                assertFails("42P01", () -> rows(connection, "TABLE t"));
            }
        }
    }

    @Test
    void dataOutlivesTheEvictionOfTheOnlyConnection() throws SQLException {
        try (HikariDataSource pool = pool(1)) {
            try (Connection connection = pool.getConnection()) {
                execute(connection, "CREATE TABLE t AS SELECT 1 AS a");
                assertFails("0A000", () -> execute(connection, "LISTEN x"));
            }
            try (Connection connection = pool.getConnection()) {
                assertEquals(List.of("1"), rows(connection, "TABLE t"));
            }
        }
    }

    @Test
    void opensByUrlWithASchemaAndCredentials() throws SQLException {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl("jdbc:skein:mem:pooled?keep_open=false");
        config.setUsername("sa");
        config.setPassword("");
        config.setConnectionInitSql("CREATE SCHEMA IF NOT EXISTS app");
        config.setSchema("app");
        config.setMaximumPoolSize(1);
        try (HikariDataSource pool = new HikariDataSource(config);
                Connection connection = pool.getConnection()) {
            assertEquals("app", connection.getSchema());
        }
    }

    private HikariDataSource pool(int size) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setMaximumPoolSize(size);
        return new HikariDataSource(config);
    }

    /** Sleeps with the row locked, so that the others must give up their carriers for this one to go on. */
    private static boolean incrementSlowly(HikariDataSource pool) throws SQLException, InterruptedException {
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            int updated = statement.executeUpdate("UPDATE counter SET n = n + 1");
            Thread.sleep(2);
            connection.commit();
            return updated == 1;
        }
    }
}
