package example;

import io.skein.Appender;
import io.skein.Database;
import io.skein.Session;
import io.skein.TableSource;
import java.sql.SQLException;
import java.util.List;

/** Joins a bulk-loaded table with the application's own objects, and gets records back. */
public final class JavaApi {
    public static void main(String[] arguments) throws SQLException {
        record Item(int id, String name) {}
        record Total(String name, long quantity) {}

        try (Database database = Database.inMemory();
                Session session = database.session()) {
            session.execute("CREATE TABLE sale (item_id int, quantity int)");
            try (Appender rows = session.appender("sale")) {
                for (int sale = 0; sale < 100_000; sale++) {
                    rows.add(sale % 2).add(sale % 5).endRow();
                }
                rows.finish();
            }
            database.registerTable("item", TableSource.ofRecords(Item.class, List.of(new Item(1, "yarn"))));
            database.registerFunction("shout", String.class, String.class, name -> name + "!");
            System.out.println(session.list(Total.class, """
                    SELECT shout(name) AS name, sum(quantity) AS quantity
                    FROM sale JOIN item ON id = item_id GROUP BY item.name"""));
        }
    }
}
