package example;

import io.skein.Appender;
import io.skein.Database;
import io.skein.Session;
import io.skein.TableSource;
import java.sql.SQLException;
import java.util.List;

/** Loads a table, joins it with a list of records, and reads the result as records. */
public final class JavaApi {
    private record Item(int id, String name) {}

    private record Total(String label, long quantity) {}

    private JavaApi() {}

    public static void main(String[] arguments) throws SQLException {
        List<Item> items = List.of(new Item(0, "thread"), new Item(1, "needle"));
        try (Database database = Database.inMemory();
                Session session = database.session()) {
            session.execute("CREATE TABLE sale (item_id int, quantity int)");
            try (Appender rows = session.appender("sale")) {
                for (int n = 0; n < 100_000; n++) {
                    rows.add(n % 2).add(n % 7).endRow();
                }
                rows.finish();
            }
            database.registerTable("item", TableSource.ofRecords(Item.class, items));
            database.registerFunction("plural", String.class, String.class, name -> name + "s");
            List<Total> totals = session.list(Total.class, """
                    SELECT plural(name) AS label, sum(quantity) AS quantity
                    FROM sale JOIN item ON id = item_id GROUP BY name ORDER BY name""");
            totals.forEach(System.out::println);
        }
    }
}
