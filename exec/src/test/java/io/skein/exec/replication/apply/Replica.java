package io.skein.exec.replication.apply;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.Subscription;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.core.function.Environment;
import io.skein.core.transaction.Transaction;
import io.skein.exec.client.Databases;
import io.skein.exec.database.Instance;
import io.skein.exec.session.SqlSession;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;

/** A database whose tables all follow a stream that a test writes. */
final class Replica implements Subscriber, LocalRules, AutoCloseable {
    static final long SUBSCRIPTION_ID = 1_000_000;

    final Connection connection;
    final ApplyCounts counts = new ApplyCounts();
    LongConsumer whenApplied = position -> {};

    private final String url;
    private final SqlSession session;
    private Subscription subscription;

    private Replica(String location, String options, Subscription.Streaming streaming) throws SQLException {
        url = "jdbc:skein:" + location;
        connection = DriverManager.getConnection(url + "?keep_open=false&" + options);
        session = Databases.connect(location, Map.of());
        subscription = new Subscription(
                SUBSCRIPTION_ID, "test", "", List.of(), streaming, null, false, List.of(), Mirror.EMPTY);
        Transaction transaction = instance().database().begin(() -> {});
        transaction.define(subscription);
        transaction.commit(true);
    }

    static Replica inMemory(String options, Subscription.Streaming streaming) throws SQLException {
        return new Replica("mem:" + UUID.randomUUID(), options, streaming);
    }

    static Replica inMemory() throws SQLException {
        return inMemory("threads=2", Subscription.Streaming.PARALLEL);
    }

    static Replica in(Path directory, String options, Subscription.Streaming streaming) throws SQLException {
        return new Replica(directory.toString(), options, streaming);
    }

    Connection connect() throws SQLException {
        return DriverManager.getConnection(url);
    }

    Instance instance() {
        return session.instance();
    }

    Replica execute(String sql) throws SQLException {
        execute(connection, sql);
        return this;
    }

    static void execute(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** Each row as its values with commas between. */
    List<String> rows(String query) {
        return rows(connection, query);
    }

    static List<String> rows(Connection connection, String query) {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(query)) {
            List<String> rows = new ArrayList<>();
            while (result.next()) {
                StringJoiner row = new StringJoiner(",");
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.add(result.getString(column));
                }
                rows.add(row.toString());
            }
            return rows;
        } catch (SQLException e) {
            throw new AssertionError(query, e);
        }
    }

    void skip(long commitLsn) {
        subscription = subscription.withSkips(List.of(commitLsn));
    }

    ApplyContext newContext() {
        return new ApplyContext(
                instance().database(), instance().budget(), instance().pool(), subscription, counts, this, null);
    }

    /** Each table goes to the local one of its name, if there is one. Its first column is unique. */
    Placements placements() {
        return table -> session.catalog()
                .find(table.name())
                .<Placement>map(local -> new Placement.Into(
                        local.id(),
                        table,
                        List.of(List.of(table.columns().get(0).name())),
                        Set.of(),
                        false))
                .orElseGet(Placement.LeftOut::new);
    }

    Applier newApplier() {
        return newApplier(placements(), null);
    }

    Applier newApplier(Placements placements, Transaction enclosing) {
        return new Applier(
                instance().database(),
                instance().budget(),
                instance().pool(),
                subscription,
                counts,
                this,
                placements,
                enclosing);
    }

    /** Applies messages over a connection of their own, which must not fail. */
    void apply(Pgoutput stream) {
        try (Applier applier = newApplier()) {
            apply(applier, stream);
        }
    }

    static void apply(Applier applier, Pgoutput stream) {
        ApplyFailure failure = play(applier, stream.take());
        if (failure != null) {
            throw new AssertionError(failure.toString(), failure.error());
        }
    }

    ApplyFailure failureOf(List<byte[]> messages) {
        try (Applier applier = newApplier()) {
            return play(applier, messages);
        }
    }

    /** Returns the failure, or null once all whole transactions have been applied. */
    static ApplyFailure play(Applier applier, List<byte[]> messages) {
        try {
            messages.forEach(message -> applier.accept(message, 0, message.length));
            applier.flush();
        } catch (SqlError stopped) {
            while (applier.failure() == null) {
                LockSupport.parkNanos(100_000);
            }
        }
        while (!applier.isIdle() && applier.failure() == null) {
            LockSupport.parkNanos(100_000);
        }
        return applier.failure();
    }

    @Override
    public void keepAlive() {}

    @Override
    public void applied(long endLsn, long commitTime) {
        whenApplied.accept(endLsn);
    }

    @Override
    public void failed(ApplyFailure failure) {}

    @Override
    public LocalRules rules() {
        return this;
    }

    @Override
    public List<Expr> checksOf(Catalog catalog, TableDefinition table) {
        throw new UnsupportedOperationException("these tables have no checks");
    }

    @Override
    public Expr enforceDomains(Catalog catalog, Expr value) {
        return value;
    }

    /** Defaults here are integer constants. */
    @Override
    public Expr defaultOf(Catalog catalog, ColumnDefinition column) {
        return new Expr.Constant(Long.valueOf(column.defaultValue().text()), column.type());
    }

    @Override
    public Environment environment(Transaction transaction) {
        throw new UnsupportedOperationException("constants need no environment");
    }

    @Override
    public void close() throws SQLException {
        session.close();
        connection.close();
    }
}
