package io.skein.exec.client.jdbc;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.setting.IsolationLevel;
import io.skein.core.setting.Setting;
import io.skein.core.type.SqlType;
import io.skein.core.type.zone.Zone;
import io.skein.exec.client.jdbc.base.BaseConnection;
import io.skein.exec.client.jdbc.base.BaseStatement;
import io.skein.exec.client.jdbc.base.Calls;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import io.skein.exec.client.jdbc.metadata.SkeinDatabaseMetaData;
import io.skein.exec.client.jdbc.metadata.Traits;
import io.skein.exec.client.jdbc.result.HeapBlob;
import io.skein.exec.client.jdbc.result.HeapClob;
import io.skein.exec.client.jdbc.result.ResultColumns;
import io.skein.exec.command.Preparer;
import io.skein.exec.session.Description;
import io.skein.exec.session.SqlSession;
import java.lang.ref.Reference;
import java.sql.Array;
import java.sql.Blob;
import java.sql.CallableStatement;
import java.sql.ClientInfoStatus;
import java.sql.Clob;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.SQLClientInfoException;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A JDBC connection: one session. Closing it, from any thread, stops its statements and rolls back. So does collecting it,
 * which the JVM may do in the middle of its last call, so each call into the session ends with a reachability fence.
 */
public final class SkeinConnection extends BaseConnection {
    private final String url;
    private final SqlSession session;
    private final Preparer preparer;
    private final DriverOptions options;
    private boolean readOnly;
    private boolean wasReadOnlyBySetting;
    private int savepoints;
    private ResultColumns lastColumns = ResultColumns.NONE;

    public SkeinConnection(String url, SqlSession session) {
        this(url, session, DriverOptions.DEFAULTS);
    }

    public SkeinConnection(String url, SqlSession session, DriverOptions options) {
        this.url = url;
        this.session = session;
        this.preparer = new Preparer(session);
        this.options = options;
        session.serve(this);
        changeReadOnly(options.readOnly());
    }

    @Override
    public Statement createStatement() throws SQLException {
        requireOpen();
        return new SkeinStatement(this);
    }

    @Override
    public PreparedStatement prepareStatement(String sql) throws SQLException {
        return prepareStatement(sql, Statement.NO_GENERATED_KEYS);
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int generatedKeys) throws SQLException {
        return prepareStatement(sql, BaseStatement.keyColumns(generatedKeys));
    }

    @Override
    public PreparedStatement prepareStatement(String sql, String @Nullable [] keyColumns) throws SQLException {
        return new SkeinPreparedStatement(this, StatementList.parse(preparer(), sql, true, keyColumns));
    }

    @Override
    public CallableStatement prepareCall(String sql) throws SQLException {
        return CallHandler.prepare(this, sql);
    }

    @Override
    public String nativeSQL(String sql) throws SQLException {
        return StatementList.withoutEscapes(sql);
    }

    @Override
    public Blob createBlob() {
        return new HeapBlob(new byte[0]);
    }

    @Override
    public Clob createClob() {
        return new HeapClob("");
    }

    @Override
    public String getCatalog() {
        return QualifiedName.DATABASE;
    }

    @Override
    public boolean getAutoCommit() throws SQLException {
        return session().autoCommit();
    }

    @Override
    public void setAutoCommit(boolean autoCommit) throws SQLException {
        tell(() -> session.setAutoCommit(autoCommit));
    }

    @Override
    public void commit() throws SQLException {
        requireManualCommit("commit");
        tell(session::commit);
    }

    @Override
    public void rollback() throws SQLException {
        requireManualCommit("roll back");
        tell(session::rollback);
    }

    @Override
    public Savepoint setSavepoint() throws SQLException {
        return set(new SkeinSavepoint(savepoints++, null));
    }

    @Override
    public Savepoint setSavepoint(String name) throws SQLException {
        return set(new SkeinSavepoint(savepoints++, name));
    }

    @Override
    public void rollback(Savepoint savepoint) throws SQLException {
        runOn(savepoint, "ROLLBACK TO SAVEPOINT ");
    }

    @Override
    public void releaseSavepoint(Savepoint savepoint) throws SQLException {
        runOn(savepoint, "RELEASE SAVEPOINT ");
        ((SkeinSavepoint) savepoint).release();
    }

    /** After the savepoint's transaction has ended, the command would open another only to fail it. */
    private void runOn(Savepoint savepoint, String command) throws SQLException {
        String name = SkeinSavepoint.sqlName(savepoint);
        if (!ask(session::inTransaction)) {
            throw SqlExceptions.of(SqlState.NO_ACTIVE_SQL_TRANSACTION, "the savepoint's transaction has ended");
        }
        run(command + quoted(name));
    }

    private Savepoint set(Savepoint savepoint) throws SQLException {
        requireManualCommit("set a savepoint");
        run("SAVEPOINT " + quoted(SkeinSavepoint.sqlName(savepoint)));
        return savepoint;
    }

    @Override
    public int getTransactionIsolation() throws SQLException {
        return switch (ask(session::isolation)) {
            case READ_UNCOMMITTED -> TRANSACTION_READ_UNCOMMITTED;
            case READ_COMMITTED -> TRANSACTION_READ_COMMITTED;
            case REPEATABLE_READ -> TRANSACTION_REPEATABLE_READ;
            case SERIALIZABLE -> TRANSACTION_SERIALIZABLE;
        };
    }

    @Override
    public void setTransactionIsolation(int level) throws SQLException {
        IsolationLevel isolation = switch (level) {
            case TRANSACTION_READ_UNCOMMITTED -> IsolationLevel.READ_UNCOMMITTED;
            case TRANSACTION_READ_COMMITTED -> IsolationLevel.READ_COMMITTED;
            case TRANSACTION_REPEATABLE_READ -> IsolationLevel.REPEATABLE_READ;
            case TRANSACTION_SERIALIZABLE -> IsolationLevel.SERIALIZABLE;
            default -> throw SqlExceptions.unsupported("isolation level " + level);
        };
        requireNoTransaction("the isolation level");
        tell(() -> session.setIsolation(isolation));
    }

    @Override
    public boolean isReadOnly() throws SQLException {
        requireOpen();
        return readOnly;
    }

    @Override
    public void setReadOnly(boolean readOnly) throws SQLException {
        requireNoTransaction("read-only mode");
        tell(() -> changeReadOnly(readOnly));
    }

    /** Pools put this back to false unasked, which must not undo a {@code default_transaction_read_only} of the user's. */
    private void changeReadOnly(boolean changed) {
        if (changed != readOnly && options.readOnlyMode() == DriverOptions.ReadOnlyMode.ALWAYS) {
            if (changed) {
                wasReadOnlyBySetting = session.settings().get(Setting.DEFAULT_TRANSACTION_READ_ONLY);
            }
            session.setReadOnly(changed || wasReadOnlyBySetting);
        } else if (changed != readOnly && options.readOnlyMode() == DriverOptions.ReadOnlyMode.TRANSACTION) {
            session.setReadOnlyWithoutAutoCommit(changed);
        }
        readOnly = changed;
    }

    @Override
    public @Nullable String getSchema() throws SQLException {
        try {
            Catalog catalog = session.catalog();
            return session.settings().get(Setting.SEARCH_PATH).stream()
                    .filter(catalog::hasSchema)
                    .findFirst()
                    .orElse(null);
        } catch (SqlError e) {
            throw SqlExceptions.from(e);
        }
    }

    @Override
    public void setSchema(@Nullable String schema) throws SQLException {
        run("SET search_path TO " + (schema == null ? "DEFAULT" : quoted(schema)));
    }

    @Override
    public @Nullable String getClientInfo(String name) throws SQLException {
        return getClientInfo().getProperty(name);
    }

    @Override
    public Properties getClientInfo() throws SQLException {
        Properties properties = new Properties();
        properties.setProperty(Traits.APPLICATION_NAME, session().settings().get(Setting.APPLICATION_NAME));
        return properties;
    }

    @Override
    public void setClientInfo(Properties properties) throws SQLClientInfoException {
        setClientInfo(Traits.APPLICATION_NAME, properties.getProperty(Traits.APPLICATION_NAME));
    }

    /** JDBC lets a driver pass over the properties that it does not list. */
    @Override
    public void setClientInfo(String name, @Nullable String value) throws SQLClientInfoException {
        try {
            if (name.equals(Traits.APPLICATION_NAME)) {
                tell(() -> session.setApplicationName(Objects.requireNonNullElse(value, "")));
            }
        } catch (SQLException e) {
            throw new SQLClientInfoException(
                    e.getMessage(), e.getSQLState(), Map.of(name, ClientInfoStatus.REASON_UNKNOWN), e);
        }
    }

    @Override
    public Array createArrayOf(String elementType, @Nullable Object[] elements) throws SQLException {
        Zone zone = session().timeZone();
        if (elementType == null || elements == null) {
            throw SqlExceptions.of(
                    SqlState.NULL_VALUE_NOT_ALLOWED,
                    "an array needs a type and elements: bind NULL with setArray(index, null)");
        }
        try {
            return ArrayParameters.of(typeNamed(elementType), elements, zone);
        } catch (SqlError e) {
            throw SqlExceptions.from(e);
        }
    }

    /** Built-in types come first, as they do in SQL. */
    private SqlType typeNamed(String name) throws SQLException {
        try {
            return Parameter.typeNamed(name);
        } catch (SqlError notBuiltIn) {
            return session().inventory().userType(name).orElseThrow(() -> notBuiltIn);
        }
    }

    @Override
    public DatabaseMetaData getMetaData() throws SQLException {
        return new SkeinDatabaseMetaData(this, url, session());
    }

    @Override
    public boolean isClosed() {
        return session.isClosed();
    }

    /** A pool must let go of every connection to a database that refuses work, since only then can it be reopened. */
    @Override
    public boolean isValid(int timeoutSeconds) throws SQLException {
        SqlExceptions.requireNotNegative("the time-out", timeoutSeconds);
        return session.isValid();
    }

    @Override
    public void close() throws SQLException {
        Calls.run(session::close);
    }

    /** The session, which is open. */
    SqlSession session() throws SQLException {
        requireOpen();
        return session;
    }

    Preparer preparer() throws SQLException {
        requireOpen();
        return preparer;
    }

    /** Stays equal for as long as a statement's names mean the same. */
    Object meaningOfNames() throws SQLException {
        try {
            return List.of(
                    session.catalog().version(), session.instance().externals().version(), session.settings());
        } catch (SqlError e) {
            throw SqlExceptions.from(e);
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    Zone timeZone() {
        return session.timeZone();
    }

    DriverOptions options() {
        return options;
    }

    /** Runs several statements, as {@link SqlSession#inSeries} does. */
    <T> T inSeries(SqlSession.Work<T, SQLException> work) throws SQLException {
        requireOpen();
        try {
            return session.inSeries(work);
        } catch (SqlError e) {
            throw SqlExceptions.from(e);
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    private void tell(Runnable request) throws SQLException {
        ask(() -> {
            request.run();
            return this;
        });
    }

    private <T> T ask(Supplier<T> question) throws SQLException {
        requireOpen();
        try {
            return Calls.get(question);
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    private void run(String sql) throws SQLException {
        try (Statement statement = createStatement()) {
            statement.execute(sql);
        }
    }

    private void requireManualCommit(String action) throws SQLException {
        if (getAutoCommit()) {
            throw SqlExceptions.of(SqlState.NO_ACTIVE_SQL_TRANSACTION, "cannot %s while autocommit is on", action);
        }
    }

    private void requireNoTransaction(String setting) throws SQLException {
        if (ask(session::inTransaction)) {
            throw SqlExceptions.of(
                    SqlState.ACTIVE_SQL_TRANSACTION, "cannot change %s in the middle of a transaction", setting);
        }
    }

    /** Statements that serve once mostly repeat the last one's plan. A race does no worse than make the columns twice. */
    ResultColumns columnsOf(Description description) {
        ResultColumns columns = lastColumns;
        if (!columns.isOf(description)) {
            columns = new ResultColumns(description);
            lastColumns = columns;
        }
        return columns;
    }

    /** Writes a name into SQL so that it stays a name, whatever it holds. */
    private static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }
}
