package io.skein.exec.replication.publisher;

import io.skein.core.catalog.QualifiedName;
import java.io.IOException;
import java.net.Socket;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/** One connection to a publisher, for one thread at a time. Each call names its purpose, for the error if it fails. */
final class Link implements AutoCloseable {
    private final Connection connection;
    private final Socket socket;
    private final Consumer<Link> whenClosed;
    private volatile boolean inLongWait;

    /** Work that pgjdbc may fail. */
    interface Call<T> {
        T run() throws SQLException;
    }

    /** Makes a value of the row that a result stands on. */
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    Link(Connection connection, Socket socket, Consumer<Link> whenClosed) {
        this.connection = connection;
        this.socket = socket;
        this.whenClosed = whenClosed;
    }

    /** Unlike {@code quote_ident}, it quotes whatever the name, so that no keyword of any version matters. */
    static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    static String quoted(QualifiedName name) {
        return quoted(name.schema()) + "." + quoted(name.name());
    }

    /** For replication commands, which take no parameters and know no backslash escapes. */
    static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    static <T> T attempt(String purpose, Call<T> call) {
        try {
            return call.run();
        } catch (SQLException failure) {
            throw PublisherErrors.of(failure, purpose);
        }
    }

    int version() {
        return attempt("read the version", () -> connection.getMetaData().getDatabaseMajorVersion());
    }

    int processId() {
        return attempt(
                "identify a connection",
                () -> connection.unwrap(PGConnection.class).getBackendPID());
    }

    boolean isSocketEmpty() {
        try {
            return socket.getInputStream().available() == 0;
        } catch (IOException closed) {
            // The next read reports the failure.
            return true;
        }
    }

    CopyManager copies() throws SQLException {
        return connection.unwrap(PGConnection.class).getCopyAPI();
    }

    void execute(String purpose, String command) {
        attempt(purpose, () -> {
            try (Statement statement = connection.createStatement()) {
                return statement.execute(command);
            }
        });
    }

    <T> List<T> query(String purpose, String sql, RowReader<T> reader, Object... parameters) {
        return attempt(purpose, () -> {
            try (PreparedStatement statement = connection.prepareStatement(sql)) {
                for (int index = 0; index < parameters.length; index++) {
                    statement.setObject(index + 1, parameters[index]);
                }
                List<T> rows = new ArrayList<>();
                for (ResultSet row = statement.executeQuery(); row.next(); ) {
                    rows.add(reader.read(row));
                }
                return rows;
            }
        });
    }

    /** Runs a command that waits for others on the publisher, for however long they take. */
    <T> T withoutTimeout(Supplier<T> command) {
        limitSilence(0);
        inLongWait = true;
        try {
            return command.get();
        } finally {
            inLongWait = false;
        }
    }

    /** A server that waits does not notice that its client has gone, and would carry the command out after all. */
    void cancelLongWait() {
        try {
            if (inLongWait) {
                connection.unwrap(PGConnection.class).cancelQuery();
            }
        } catch (SQLException ignored) {
            // The connection has ended already.
        }
    }

    /** Tells pgjdbc that the socket has been closed, or it would later log a TLS connection as leaked. */
    void abort() {
        try {
            connection.abort(Runnable::run);
        } catch (SQLException ignored) {
            // The connection has ended already.
        }
    }

    void limitSilence(long millis) {
        attempt("set a time-out", () -> {
            connection.setNetworkTimeout(Runnable::run, Math.toIntExact(millis));
            return this;
        });
    }

    @Override
    public void close() {
        whenClosed.accept(this);
        try {
            connection.close();
        } catch (SQLException ignored) {
            // The publisher cleans up after a connection however it ends.
        }
    }
}
