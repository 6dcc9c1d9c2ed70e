package io.skein.it.api;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.Database;
import io.skein.Session;
import java.sql.SQLException;
import java.util.List;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated
class StartingZoneTest {
    @Test
    void aSessionStartsInTheJvmsZoneEvenIfOnlyJavaKnowsItsId() throws SQLException {
        TimeZone original = TimeZone.getDefault();
        TimeZone.setDefault(TimeZone.getTimeZone("PST"));
        try (Database database = Database.inMemory();
                Session session = database.session()) {
            assertEquals(List.of("America/Los_Angeles"), session.list(String.class, "SHOW TimeZone"));
        } finally {
            TimeZone.setDefault(original);
        }
    }
}
