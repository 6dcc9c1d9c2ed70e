package example;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** Sorts a million rows on every core, through plain JDBC. */
public final class Quickstart {
    public static void main(String[] arguments) throws SQLException {
        // jdbc:skein:mem:NAME is in memory; jdbc:skein:DIRECTORY is durable.
        try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:shop");
                Statement sql = connection.createStatement()) {
            sql.execute(
                    "CREATE TABLE orders AS SELECT id, id * 31 % 9973 AS amount FROM generate_series(1, 1000000) id");
            String query = "SELECT id, amount FROM orders ORDER BY amount DESC, id LIMIT 3";
            for (ResultSet rows = sql.executeQuery(query); rows.next(); ) {
                System.out.println(rows.getInt("id") + ": " + rows.getInt("amount"));
            }
            for (ResultSet plan = sql.executeQuery("EXPLAIN " + query); plan.next(); ) {
                System.out.println(plan.getString(1)); // Limit, Gather Merge, Sort, Parallel Seq Scan
            }
        }
    }
}
