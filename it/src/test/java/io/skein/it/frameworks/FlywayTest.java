package io.skein.it.frameworks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

class FlywayTest extends OnBothEngines {

    @Test
    void migratesValidatesRepairsAndCleans() throws SQLException {
        assertEquals(2, flyway().migrate().migrationsExecuted);
        assertEquals(List.of("2 36.000"), list("SELECT books_of(author_id) || ' ' || gross FROM totals"));
        assertEquals(0, flyway().migrate().migrationsExecuted);

        execute("UPDATE flyway_schema_history SET checksum = 0 WHERE version = '2'");
        assertFalse(flyway().validateWithResult().validationSuccessful);
        flyway().repair();
        assertTrue(flyway().validateWithResult().validationSuccessful);

        flyway().clean();
        assertEquals(List.of(), objects());
        assertEquals(2, flyway().migrate().migrationsExecuted);
    }
}
