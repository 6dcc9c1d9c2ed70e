package io.skein.exec.session;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.memory.MemoryBudget;
import io.skein.exec.client.Databases;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A database that a test uses through JDBC while it looks at its memory and its temporary files. */
final class WatchedDatabase implements AutoCloseable {
    /** Makes small tables worth workers, and small batches worth several steps. */
    static final String PARALLEL = """
            SET parallel_setup_cost = 0; SET parallel_tuple_cost = 0; SET min_parallel_table_scan_size = 0;
            SET parallel_queue_size = '4kB'""";

    private static final AtomicInteger NAMES = new AtomicInteger();

    private final String location;
    private final Path temporary;
    private final SqlSession watcher;
    private final List<Connection> connections = new CopyOnWriteArrayList<>();

    WatchedDatabase(String location, Path temporary, Map<String, String> options) {
        Map<String, String> all = new HashMap<>(options);
        all.put("temp_directory", temporary.toString());
        this.location = location;
        this.temporary = temporary;
        this.watcher = Databases.connect(location, all);
    }

    static WatchedDatabase inMemory(Path temporary, String threads, String memoryLimit) {
        return new WatchedDatabase(
                "mem:watched" + NAMES.incrementAndGet(),
                temporary,
                Map.of("threads", threads, "memory_limit", memoryLimit));
    }

    /** Runs statements, and returns the rows of the first, if it has any, as one line. */
    static String run(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            return statement.execute(sql) ? text(statement.getResultSet()) : "";
        }
    }

    static String text(ResultSet rows) throws SQLException {
        StringJoiner values = new StringJoiner(",");
        int width = rows.getMetaData().getColumnCount();
        while (rows.next()) {
            for (int column = 1; column <= width; column++) {
                values.add(rows.getString(column));
            }
        }
        return values.toString();
    }

    /** A connection that is closed with this. */
    Connection connect() throws SQLException {
        Connection connection = DriverManager.getConnection("jdbc:skein:" + location);
        connections.add(connection);
        return connection;
    }

    MemoryBudget memory() {
        return watcher.instance().budget();
    }

    MemoryBudget storage() {
        return watcher.instance().database().budget();
    }

    List<Path> temporaryFiles() throws IOException {
        return filesIn(temporary);
    }

    /** Those that have a name and, where the system lists them, those that are open and have none. */
    static List<Path> filesIn(Path directory) throws IOException {
        List<Path> found = new ArrayList<>();
        try (Stream<Path> files = Files.list(directory)) {
            files.forEach(found::add);
        }
        for (File descriptor : Objects.requireNonNullElse(new File("/proc/self/fd").listFiles(), new File[0])) {
            try {
                found.add(Files.readSymbolicLink(descriptor.toPath()));
            } catch (NoSuchFileException closedMeanwhile) {
                // Then it is not left.
            }
        }
        return found.stream().filter(file -> directory.equals(file.getParent())).toList();
    }

    void assertNothingIsLeft() throws IOException {
        assertEquals(0, memory().held(), "bytes of working memory");
        assertEquals(List.of(), temporaryFiles());
    }

    @Override
    public void close() throws SQLException, IOException {
        for (Connection connection : connections) {
            connection.close();
        }
        watcher.close();
        assertEquals(0, storage().held(), "bytes of tables");
        assertNothingIsLeft();
    }
}
