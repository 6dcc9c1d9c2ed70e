package io.skein.exec.replication.publisher;

import io.skein.exec.replication.publisher.ConnectionString.Endpoint;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;

/**
 * Tries the hosts of a connection string in turn, as libpq does. pgjdbc is given one at a time, since each has its own
 * password and its own name to verify.
 */
final class Connector {
    private static final String TARGET = "targetServerType";

    private final ConnectionString address;
    private final String applicationName;

    /** A slot, its snapshot and the catalog belong to one server, so later connections go where the first one went. */
    private volatile @Nullable Endpoint chosen;

    Connector(ConnectionString address, String applicationName) {
        this.address = address;
        this.applicationName = applicationName;
    }

    /** Connects with some more of pgjdbc's properties than the string gives. */
    Connection connect(Map<String, String> more) throws SQLException {
        Properties properties = address.properties(applicationName);
        properties.putAll(more);
        // pgjdbc would otherwise go by what any connection of the JVM found in the last ten seconds.
        properties.put("hostRecheckSeconds", "0");
        if (properties.replace(TARGET, "preferSecondary", "secondary")) {
            try {
                return connectToAny(properties);
            } catch (SQLException noStandby) {
                properties.remove(TARGET);
            }
        }
        return connectToAny(properties);
    }

    private Connection connectToAny(Properties properties) throws SQLException {
        Endpoint known = chosen;
        List<Endpoint> endpoints = new ArrayList<>(known == null ? address.endpoints() : List.of(known));
        if (address.balancesLoad()) {
            Collections.shuffle(endpoints);
        }
        SQLException last = null;
        for (Endpoint endpoint : endpoints) {
            try {
                Connection connection = connectTo(endpoint, (Properties) properties.clone());
                chosen = endpoint;
                return connection;
            } catch (SQLException failure) {
                last = failure;
            }
        }
        throw Objects.requireNonNull(last);
    }

    private Connection connectTo(Endpoint endpoint, Properties properties) throws SQLException {
        properties.computeIfAbsent("password", key -> address.storedPassword(endpoint));
        TlsSockets.install(properties, endpoint.name());
        try {
            return open(endpoint, properties);
        } catch (SQLException failure) {
            // Under "prefer", libpq goes on without TLS when the handshake fails, while pgjdbc gives up.
            if (PublisherErrors.tlsFailure(failure) == null || !properties.replace("sslmode", "prefer", "disable")) {
                throw failure;
            }
            return open(endpoint, properties);
        }
    }

    private Connection open(Endpoint endpoint, Properties properties) throws SQLException {
        return Objects.requireNonNull(new Driver().connect(address.url(endpoint), properties));
    }
}
