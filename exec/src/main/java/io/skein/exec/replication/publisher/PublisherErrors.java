package io.skein.exec.replication.publisher;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.security.cert.CertificateException;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** Turns pgjdbc's failures into errors that say what to change on the publisher. */
public final class PublisherErrors {
    /** The states of a wrong or missing password, role, right or database, and of a lack of WAL senders. */
    private static final Set<String> REFUSALS = Set.of("28P01", "08004", "28000", "42501", "3D000", "53300");

    private PublisherErrors() {}

    /** As in PostgreSQL, the state is {@code 08006} whatever the reason. */
    static SqlError ofConnecting(SQLException failure, ConnectionString address) {
        String advice = switch (stateOf(failure)) {
            case "28P01", "08004" ->
                "; correct the password in CONNECTION or its passfile (which needs permissions 0600), or set it on the publisher with ALTER ROLE "
                        + Link.quoted(address.user()) + " PASSWORD";
            case "28000" -> "; create the role on the publisher, and admit it in pg_hba.conf";
            case "42501" ->
                "; on the publisher, run ALTER ROLE " + Link.quoted(address.user())
                        + " REPLICATION and grant it CONNECT";
            case "3D000" -> "; correct dbname in CONNECTION";
            case "53300" -> "; raise max_wal_senders or max_connections on the publisher";
            default -> "";
        };
        SSLException tls = tlsFailure(failure);
        String problem = tls == null ? messageOf(failure) + advice : "TLS failed: " + tls.getMessage();
        SqlError error = ofConnecting(
                namesAnotherHost(failure)
                        ? "TLS failed: the server's certificate does not match the host name"
                        : problem,
                address);
        return new SqlError(error.state(), error.message(), failure);
    }

    /** Whether either end turned a connection down for a reason that somebody has to mend. */
    public static boolean isRefusal(SqlError error) {
        return error.getCause() instanceof SQLException cause
                && (REFUSALS.contains(stateOf(cause)) || namesAnotherHost(cause) || isUntrusted(cause));
    }

    /** Whether a connection failed because the publisher, the database or the role has as many as it may. */
    public static boolean lacksConnections(SqlError error) {
        return error.getCause() instanceof SQLException cause && stateOf(cause).equals("53300");
    }

    static SqlError ofConnecting(String problem, ConnectionString address) {
        return SqlState.CONNECTION_BROKEN.error("could not connect to the publisher %s: %s", address, problem);
    }

    /** The failure of TLS that lies behind another, if one does. */
    static @Nullable SSLException tlsFailure(@Nullable Throwable failure) {
        return failure == null || failure instanceof SSLException
                ? (SSLException) failure
                : tlsFailure(failure.getCause());
    }

    static SqlError of(SQLException failure, String purpose) {
        String state = stateOf(failure);
        String advice = switch (state) {
            case "42501" -> "; grant the subscription's role SELECT on the table, and BYPASSRLS if it has policies";
            case "53400" -> "; raise max_replication_slots there";
            case "42710" -> "; choose another slot_name, or take that slot over with create_slot = false";
            default -> "";
        };
        // A publisher that ends a connection may or may not get to say why, so both count as a broken connection.
        SqlState ours = Arrays.stream(SqlState.values())
                .filter(known -> known.code().equals(state) && !state.startsWith("57P"))
                .findFirst()
                .orElse(SqlState.CONNECTION_BROKEN);
        return new SqlError(
                ours, "could not " + purpose + " on the publisher: " + messageOf(failure) + advice, failure);
    }

    private static boolean namesAnotherHost(SQLException failure) {
        return messageOf(failure).contains(TlsSockets.NameCheck.class.getName());
    }

    private static boolean isUntrusted(SQLException failure) {
        SSLException tls = tlsFailure(failure);
        return tls != null && tls.getCause() instanceof CertificateException;
    }

    private static String stateOf(SQLException failure) {
        return Objects.requireNonNullElse(failure.getSQLState(), "");
    }

    private static String messageOf(SQLException failure) {
        ServerErrorMessage server = failure instanceof PSQLException own ? own.getServerErrorMessage() : null;
        if (server == null) {
            return failure.getMessage()
                    + (failure.getCause() == null || failure.getCause().getMessage() == null
                            ? ""
                            : " (" + failure.getCause().getMessage() + ")");
        }
        return server.getMessage() + (server.getDetail() == null ? "" : " (" + server.getDetail() + ")");
    }
}
