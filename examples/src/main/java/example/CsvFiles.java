package example;

import io.skein.Database;
import io.skein.Options;
import io.skein.Session;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;

/** Reads a file as a German spreadsheet saves it, and prints it as plain CSV. */
public final class CsvFiles {
    public static void main(String[] arguments) throws IOException, SQLException {
        Path folder = Files.createTempDirectory("skein-example");
        Path file = Files.writeString(
                folder.resolve("orders.csv"),
                "Orders;;;\r\n\r\nCity;ZIP;Placed On;Amount\r\nGörlitz;02826;31.01.2024;1.234,50\r\n",
                Charset.forName("windows-1252"));
        try (Database database = Database.inMemory(Options.defaults().withFileAccess(folder));
                Session session = database.session()) {
            session.execute("CREATE TABLE orders AS SELECT * FROM read_csv('orders.csv', encoding => 'windows-1252')");
            session.copyOut("COPY orders TO STDOUT (FORMAT csv, HEADER)", System.out);
        } finally {
            Files.delete(file);
            Files.delete(folder);
        }
    }
}
