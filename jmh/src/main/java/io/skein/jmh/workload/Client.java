package io.skein.jmh.workload;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** A connection that reads results as an application would, with the getter that suits each column. */
public record Client(Connection connection) implements AutoCloseable {
    public void execute(String... statements) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    /** Makes a parallel plan free, so that the planner takes one wherever it can. */
    public void forceParallelPlans() throws SQLException {
        execute("SET parallel_setup_cost = 0", "SET parallel_tuple_cost = 0", "SET min_parallel_table_scan_size = 0");
    }

    /** Hands every value of a query's result to a sink, so that no read can be optimized away, and counts the rows. */
    public long read(String query, LongConsumer integers, Consumer<Object> others) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            int[] types = new int[rows.getMetaData().getColumnCount()];
            for (int i = 0; i < types.length; i++) {
                types[i] = rows.getMetaData().getColumnType(i + 1);
            }
            long count = 0;
            for (; rows.next(); count++) {
                for (int i = 0; i < types.length; i++) {
                    switch (types[i]) {
                        case Types.INTEGER, Types.BIGINT -> integers.accept(rows.getLong(i + 1));
                        case Types.CHAR, Types.VARCHAR -> others.accept(rows.getString(i + 1));
                        default -> others.accept(rows.getObject(i + 1));
                    }
                }
            }
            return count;
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
