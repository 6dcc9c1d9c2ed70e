package io.skein.exec.replication.publisher;

import java.io.IOException;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import javax.net.ssl.HostnameVerifier;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSocket;
import org.postgresql.ssl.PGjdbcHostnameVerifier;
import org.postgresql.ssl.WrappedFactory;

/**
 * Starts TLS on pgjdbc's sockets by libpq's rules, which are stricter than pgjdbc's own. pgjdbc makes one from its class
 * name, and only once a server has agreed to TLS.
 */
public final class TlsSockets extends WrappedFactory {
    static final String OLDEST_PROTOCOL = "ssl_min_protocol_version";
    static final String NEWEST_PROTOCOL = "ssl_max_protocol_version";
    private static final String SERVER_NAME = "serverName";

    private final Properties options;

    /** Checks the certificate against {@code host}, where pgjdbc would check it against {@code hostaddr}. */
    public static final class NameCheck implements HostnameVerifier {
        @Override
        public boolean verify(String address, SSLSession session) {
            return PGjdbcHostnameVerifier.INSTANCE.verify(session.getPeerHost(), session);
        }
    }

    public TlsSockets(Properties options) throws SSLException {
        this.options = options;
        try {
            TlsFiles files = new TlsFiles(options);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(files.keys(), files.trust(), null);
            factory = context.getSocketFactory();
        } catch (GeneralSecurityException | IOException | SQLException failure) {
            throw new SSLException(failure.getMessage(), failure);
        }
    }

    /** Makes a connection with these properties use this class, and expect a server of this name. */
    static void install(Properties properties, String serverName) {
        properties.put("sslfactory", TlsSockets.class.getName());
        properties.put("sslhostnameverifier", NameCheck.class.getName());
        properties.put(SERVER_NAME, serverName);
    }

    @Override
    public Socket createSocket(Socket plain, String address, int port, boolean autoClose) throws IOException {
        SSLSocket socket = (SSLSocket) super.createSocket(plain, options.getProperty(SERVER_NAME), port, autoClose);
        SSLParameters parameters = socket.getSSLParameters();
        parameters.setProtocols(
                Arrays.stream(parameters.getProtocols()).filter(this::allows).toArray(String[]::new));
        if ("0".equals(options.getProperty("sslsni"))) {
            parameters.setServerNames(List.of());
        }
        socket.setSSLParameters(parameters);
        return socket;
    }

    /** The names of the protocols sort as their versions do. */
    private boolean allows(String protocol) {
        return protocol.compareToIgnoreCase(options.getProperty(OLDEST_PROTOCOL, "TLSv1.2")) >= 0
                && protocol.compareToIgnoreCase(options.getProperty(NEWEST_PROTOCOL, protocol)) <= 0;
    }
}
