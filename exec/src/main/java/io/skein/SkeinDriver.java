package io.skein;

import io.skein.core.error.HeapReserve;
import io.skein.core.error.SqlError;
import io.skein.core.host.StackRoom;
import io.skein.exec.client.Databases;
import io.skein.exec.client.jdbc.DatabaseUrl;
import io.skein.exec.client.jdbc.Deregistration;
import io.skein.exec.client.jdbc.SkeinConnection;
import io.skein.exec.client.jdbc.base.Calls;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import io.skein.exec.client.jdbc.metadata.Traits;
import io.skein.exec.command.query.PlannerLogging;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Map;
import java.util.Properties;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * The JDBC driver, which opens {@code jdbc:skein:mem:NAME}, {@code jdbc:skein:mem:} and {@code jdbc:skein:DIRECTORY}. It
 * registers itself, so only a tool that asks for a driver's class needs this name.
 */
public final class SkeinDriver implements Driver {
    static {
        // DriverManager goes on to load the drivers in Calcite's jars, and they ask for loggers.
        PlannerLogging.silence();
        try {
            DriverManager.registerDriver(new SkeinDriver(), Deregistration::run);
        } catch (SQLException e) {
            throw new ExceptionInInitializerError(e);
        }
    }

    /** Drivers hold no state, so any one will do. */
    public SkeinDriver() {}

    @Override
    public boolean acceptsURL(@Nullable String url) {
        return url != null && url.startsWith(DatabaseUrl.PREFIX);
    }

    @Override
    public @Nullable Connection connect(String url, @Nullable Properties properties) throws SQLException {
        if (!acceptsURL(url)) {
            return null;
        }
        StackRoom.require();
        HeapReserve.requireAmple();
        try {
            DatabaseUrl parsed = DatabaseUrl.parse(url, properties);
            return new SkeinConnection(
                    url, Databases.connectWithoutHandle(parsed.location(), parsed.options()), parsed.driverOptions());
        } catch (SqlError e) {
            throw SqlExceptions.from(e);
        }
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(String url, @Nullable Properties properties) throws SQLException {
        Map<String, String> given = acceptsURL(url)
                ? Calls.get(() -> DatabaseUrl.parse(url, properties)).options()
                : Map.of();
        return DatabaseUrl.OPTIONS.stream()
                .map(name -> new DriverPropertyInfo(name, given.get(name)))
                .toArray(DriverPropertyInfo[]::new);
    }

    @Override
    public int getMajorVersion() {
        return Traits.MAJOR_VERSION;
    }

    @Override
    public int getMinorVersion() {
        return Traits.MINOR_VERSION;
    }

    @Override
    public boolean jdbcCompliant() {
        return false;
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        throw SqlExceptions.unsupported("java.util.logging");
    }
}
