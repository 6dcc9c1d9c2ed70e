package example;

import io.skein.Database;
import io.skein.Session;
import java.sql.SQLException;
import java.util.Objects;

/**
 * Keeps a live copy of PostgreSQL's tables, and reports from it. The server needs {@code wal_level = logical} and
 * {@code CREATE PUBLICATION shop FOR TABLE orders}.
 */
public final class Replica {
    public static void main(String[] arguments) throws SQLException {
        String primary =
                Objects.requireNonNull(System.getenv("PRIMARY"), "set PRIMARY to host=... dbname=... user=...");
        try (Database database = Database.inMemory();
                Session session = database.session()) {
            session.execute(
                    "CREATE SUBSCRIPTION shop CONNECTION '" + primary.replace("'", "''") + "' PUBLICATION shop");
            // This query waits until the first copy is in.
            System.out.println(session.list(long.class, "SELECT count(*) FROM orders"));
        }
    }
}
