package io.skein.jmh.workload;

import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Properties;

/** Skein and the embedded databases that it is measured beside. */
public enum Engine {
    SKEIN,
    DUCKDB,
    H2;

    /** Opens an empty database in memory, which may load files. */
    public Client inMemory() throws SQLException {
        return connect(
                switch (this) {
                    case SKEIN -> "jdbc:skein:mem:?file_access=on";
                    case DUCKDB -> "jdbc:duckdb:";
                    case H2 -> "jdbc:h2:mem:";
                });
    }

    /** Opens the durable Skein database in a directory, or connects to it once more. */
    public static Client skeinIn(Path directory) throws SQLException {
        return SKEIN.connect("jdbc:skein:" + directory);
    }

    /** Opens the Skein database in memory that has this name, or connects to it once more. */
    public static Client skeinNamed(String name) throws SQLException {
        return SKEIN.connect("jdbc:skein:mem:" + name + "?keep_open=false&file_access=on");
    }

    /** Opens an empty Skein database in which this many workers join the caller, whatever the machine has. */
    public static Client skeinWithWorkers(int workers) throws SQLException {
        return SKEIN.connect("jdbc:skein:mem:?threads=" + (workers + 1));
    }

    private Client connect(String url) throws SQLException {
        Properties options = new Properties();
        if (this == DUCKDB) {
            // Otherwise DuckDB may download extensions.
            options.setProperty("autoinstall_known_extensions", "false");
            options.setProperty("autoload_known_extensions", "false");
            options.setProperty("jdbc_stream_results", "true");
        }
        return new Client(DriverManager.getConnection(url, options));
    }
}
