package io.skein.jmh.workload;

import java.sql.SQLException;

/** The program that is timed from a fresh JVM to its first row. Its argument is an {@link Engine}. */
public final class FirstRow {
    private FirstRow() {}

    public static void main(String[] arguments) throws SQLException {
        try (Client client = Engine.valueOf(arguments[0]).inMemory()) {
            client.execute(
                    "CREATE TABLE item (id int PRIMARY KEY, name text)", "INSERT INTO item VALUES (1, 'thread')");
            client.read("SELECT name FROM item WHERE id = 1", System.out::println, System.out::println);
        }
    }
}
