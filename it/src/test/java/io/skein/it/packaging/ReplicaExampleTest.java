package io.skein.it.packaging;

import static io.skein.it.jdbc.Queries.execute;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.it.postgres.PostgresServer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplicaExampleTest {
    @Test
    void countsThePublishersRows(@TempDir Path scratch) throws Exception {
        PostgresServer server = PostgresServer.publisher();
        try (Connection primary = DriverManager.getConnection(server.createDatabase())) {
            execute(
                    primary,
                    "CREATE TABLE orders (id int PRIMARY KEY)",
                    "INSERT INTO orders SELECT generate_series(1, 42)",
                    "CREATE PUBLICATION shop FOR TABLE orders");
            String address = "host=127.0.0.1 port=%d dbname=%s user=postgres password=%s"
                    .formatted(server.port(), primary.getCatalog(), server.password());
            Application application = new Application(Application.withSkein().classPath(), Map.of("PRIMARY", address));
            assertEquals(new Application.Printed("[42]\n", ""), application.run("Replica", scratch));
        }
    }
}
