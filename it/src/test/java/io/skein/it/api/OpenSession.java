package io.skein.it.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.Database;
import io.skein.Options;
import io.skein.Session;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.function.Executable;

/** Gives each test a database and a session in which even small scans are parallel. */
abstract class OpenSession {
    Database database;
    Session session;

    @BeforeEach
    void open() throws SQLException {
        database = Database.inMemory(Options.defaults().withThreads(4));
        session = database.session();
        session.execute(
                "SET min_parallel_table_scan_size = 0; SET parallel_setup_cost = 0; SET parallel_tuple_cost = 0");
    }

    @AfterEach
    void close() throws SQLException {
        session.close();
        database.close();
    }

    long number(String sql, Object... parameters) throws SQLException {
        return session.list(long.class, sql, parameters).get(0);
    }

    List<String> texts(String sql, Object... parameters) throws SQLException {
        return session.list(String.class, sql, parameters);
    }

    String plan(String sql, Object... parameters) throws SQLException {
        return String.join("\n", texts("EXPLAIN " + sql, parameters));
    }

    static SQLException assertFails(String state, String text, Executable call) {
        SQLException failure = assertThrows(SQLException.class, call);
        assertEquals(state, failure.getSQLState(), failure.getMessage());
        assertContains(text, failure.getMessage());
        return failure;
    }

    static void assertContains(String part, String text) {
        assertTrue(text.contains(part), text);
    }
}
