package io.skein;

import io.skein.core.error.SqlState;
import io.skein.core.host.StackRoom;
import io.skein.exec.client.Databases;
import io.skein.exec.client.jdbc.DatabaseUrl;
import io.skein.exec.client.jdbc.SkeinConnection;
import io.skein.exec.client.jdbc.base.BaseWrapper;
import io.skein.exec.client.jdbc.base.Calls;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import io.skein.exec.session.SqlSession;
import java.io.PrintWriter;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Connections to one database, for frameworks and pools. Any thread may use it.
 *
 * <p>The database opens with the first connection and stays open until this is closed, so data in memory outlives a
 * framework that closes its connection after each call. With {@code jdbc:skein:mem:} the database is private to this data
 * source, and shared by its connections.
 *
 * <pre>{@code
 * try (SkeinDataSource source = new SkeinDataSource("jdbc:skein:data/orders?threads=4")) {
 *     new JdbcTemplate(source).queryForObject("SELECT count(*) FROM orders", Long.class);
 * }
 * }</pre>
 */
public final class SkeinDataSource implements DataSource, AutoCloseable {
    private static final String PRIVATE = "jdbc:skein:mem:";

    private static final AtomicLong PRIVATE_DATABASES = new AtomicLong();

    private final String privateName = "data-source#" + PRIVATE_DATABASES.incrementAndGet();
    private final SkeinDriver driver = new SkeinDriver();
    private final Properties properties = new Properties();
    private final ReentrantLock lock = new ReentrantLock();
    private volatile String url = PRIVATE;
    private volatile int loginTimeout;
    private volatile @Nullable PrintWriter logWriter;
    /** Keeps the database open. */
    private @Nullable SqlSession keeper;

    private boolean closed;

    /** A data source of a private database in memory, unless {@link #setUrl} names another. */
    public SkeinDataSource() {}

    /**
     * A data source of the database at a URL.
     *
     * @param url as the driver takes it, with any options
     * @throws IllegalArgumentException if it does not begin with {@code jdbc:skein:}
     */
    public SkeinDataSource(String url) {
        setUrl(url);
    }

    /** {@return the URL of the database} */
    public String getUrl() {
        return url;
    }

    /**
     * Names the database.
     *
     * @param url as the driver takes it, with any options
     * @throws IllegalArgumentException if it does not begin with {@code jdbc:skein:}
     * @throws IllegalStateException if another database has been opened
     */
    public void setUrl(String url) {
        if (!driver.acceptsURL(url)) {
            throw new IllegalArgumentException("expected a URL that begins with jdbc:skein:");
        }
        lock.lock();
        try {
            if (keeper != null && !url.equals(this.url)) {
                throw new IllegalStateException("the URL must be set before the first connection");
            }
            this.url = url;
        } finally {
            lock.unlock();
        }
    }

    /**
     * Gives the connections to come an option or a setting, unless the URL has it too.
     *
     * @param name as in a URL, such as {@code statement_timeout} or {@code currentSchema}
     * @throws IllegalArgumentException if there is none of that name
     */
    public void setProperty(String name, String value) {
        if (!DatabaseUrl.isKnown(name)) {
            throw new IllegalArgumentException("expected the name of an option or a setting, but got " + name);
        }
        properties.setProperty(name, value);
    }

    @Override
    public Connection getConnection() throws SQLException {
        StackRoom.require();
        lock.lock();
        try {
            if (closed) {
                throw SqlExceptions.of(SqlState.CONNECTION_DOES_NOT_EXIST, "the data source is closed");
            }
            return Calls.get(this::connect);
        } finally {
            lock.unlock();
        }
    }

    /** The same as {@link #getConnection()}, since an embedded database has no users. */
    @Override
    public Connection getConnection(@Nullable String user, @Nullable String password) throws SQLException {
        return getConnection();
    }

    /** Gives no more connections. The database closes as soon as it has none. */
    @Override
    public void close() throws SQLException {
        lock.lock();
        try {
            closed = true;
            if (keeper != null) {
                Calls.run(keeper::close);
            }
        } finally {
            lock.unlock();
        }
    }

    @Override
    public int getLoginTimeout() {
        return loginTimeout;
    }

    /** Pools set this and read it back. There is no server to wait for. */
    @Override
    public void setLoginTimeout(int seconds) throws SQLException {
        SqlExceptions.requireNotNegative("the time-out", seconds);
        loginTimeout = seconds;
    }

    @Override
    public @Nullable PrintWriter getLogWriter() {
        return logWriter;
    }

    /** Pools set this and read it back. The driver writes nothing to it. */
    @Override
    public void setLogWriter(@Nullable PrintWriter writer) {
        logWriter = writer;
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        return driver.getParentLogger();
    }

    @Override
    public boolean isWrapperFor(Class<?> type) {
        return type.isInstance(this);
    }

    @Override
    public <T> T unwrap(Class<T> type) throws SQLException {
        return BaseWrapper.unwrap(this, type);
    }

    private Connection connect() {
        boolean unnamed = url.equals(PRIVATE) || url.startsWith(PRIVATE + "?");
        String named = unnamed ? PRIVATE + privateName + url.substring(PRIVATE.length()) : url;
        DatabaseUrl parsed = DatabaseUrl.parse(named, properties);
        if (keeper == null) {
            keeper = Databases.connect(parsed.location(), parsed.options());
        }
        return new SkeinConnection(
                named, Databases.connect(parsed.location(), parsed.options()), parsed.driverOptions());
    }
}
