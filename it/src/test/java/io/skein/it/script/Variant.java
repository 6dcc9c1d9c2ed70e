package io.skein.it.script;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Stream;

/** Settings that change how a statement runs, and must never change its answer. */
public enum Variant {
    DEFAULT(List.of()),
    NO_WORKERS(List.of("max_parallel_workers_per_gather = 0", "max_parallel_maintenance_workers = 0")),
    ONE_WORKER(parallel(1)),
    SEVEN_WORKERS(parallel(7)),
    THIRTY_ONE_WORKERS(parallel(31)),
    TINY(parallel(3, "debug_batch_size = 3", "parallel_queue_size = '1kB'", "work_mem = '64kB'")),
    NAIVE(List.of("debug_rules_off = on", "debug_colliding_hashes = on"));

    private final List<String> settings;

    Variant(List<String> settings) {
        this.settings = settings;
    }

    /** Connects to an empty database of its own. */
    public Connection connect() throws SQLException {
        Connection connection = DriverManager.getConnection("jdbc:skein:mem:?threads=" + threads() + "&file_access=on");
        try (Statement statement = connection.createStatement()) {
            for (String setting : settings) {
                statement.execute("SET " + setting);
            }
        }
        return connection;
    }

    private int threads() {
        return this == THIRTY_ONE_WORKERS ? 32 : 8;
    }

    private static List<String> parallel(int workers, String... others) {
        Stream<String> forced = Stream.of(
                "max_parallel_workers_per_gather = " + workers,
                "max_parallel_maintenance_workers = " + workers,
                "parallel_setup_cost = 0",
                "parallel_tuple_cost = 0",
                "min_parallel_table_scan_size = 0");
        return Stream.concat(forced, Stream.of(others)).toList();
    }
}
