package io.skein.it.replication;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.skein.it.postgres.PostgresServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Gives each connection string to Skein and to psql. Both must connect with TLS, connect without it, or refuse. */
@Timeout(120)
class TlsTest {
    private static final String NEW_KEY = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes";

    @TempDir
    static Path files;

    private static PostgresServer server;
    private static Connection publisher;

    @BeforeAll
    static void startServer() throws Exception {
        makeCertificates();
        server = PostgresServer.start("-c wal_level=logical");
        publisher = server.connect();
        for (String name : List.of("server.crt", "server.key", "ca.crt")) {
            server.install(name, Files.readString(files.resolve(name)));
        }
        server.install("pg_hba.conf", """
                hostssl   all certified 127.0.0.1/32 cert
                hostnossl all certified 127.0.0.1/32 reject
                host      all all       127.0.0.1/32 password
                """);
        execute(
                publisher,
                "CREATE PUBLICATION p",
                "CREATE ROLE certified LOGIN REPLICATION",
                "CREATE ROLE filed LOGIN REPLICATION PASSWORD 'a:b\\c'",
                "ALTER SYSTEM SET ssl = on",
                "ALTER SYSTEM SET ssl_ca_file = 'ca.crt'",
                "ALTER SYSTEM SET ssl_min_protocol_version = 'TLSv1.3'",
                "SELECT pg_reload_conf()");
        Pair.await(() -> rows(publisher, "SHOW ssl").equals(List.of("on")));
        String lines = "#*:*:*:*:no\nother.test:*:*:*:no\ndb.test:%d:*:filed:a\\:b\\\\c:more\n*:*:*:*:no\n";
        for (String mode : List.of("rw-------", "rw-r--r--")) {
            Path file = Files.writeString(files.resolve(mode), lines.formatted(server.port()));
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
        }
    }

    @AfterAll
    static void disconnect() throws SQLException {
        if (publisher != null) {
            publisher.close();
        }
    }

    /** An outcome other than TLS or plain is a part of Skein's error. A tilde stands for the folder of the files. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TLS            | sslmode=prefer
            plain          | sslmode=disable
            plain          | sslmode=allow
            TLS            | sslmode=require
            TLS            | sslmode=require sslrootcert=~/ca.crt
            TLS            | sslmode=require sslrootcert=~/absent
            TLS failed     | sslmode=require sslrootcert=~/other.crt
            could not read | sslmode=require sslrootcert=~/ca.cnf
            plain          | sslmode=prefer sslrootcert=~/other.crt
            does not exist | sslmode=verify-ca sslrootcert=~/absent
            TLS            | sslmode=verify-ca sslrootcert=~/ca.crt host=other.test
            TLS            | sslmode=verify-full sslrootcert=~/ca.crt
            TLS            | sslmode=verify-full sslrootcert=~/ca.crt sslsni=0
            TLS            | sslmode=verify-full sslrootcert=~/ca.crt host=127.0.0.1
            does not match | sslmode=verify-full sslrootcert=~/ca.crt host=other.test
            needs a host   | sslmode=verify-full sslrootcert=~/ca.crt host=''
            TLS            | host=a.test,b.test hostaddr=127.0.0.1,127.0.0.1 target_session_attrs=prefer-standby
            TLS            | sslmode=verify-ca sslrootcert=~/ca.crt sslcrl=~/empty.crl
            revoked        | sslmode=verify-ca sslrootcert=~/ca.crt sslcrl=~/revoked.crl
            TLS failed     | sslmode=require ssl_max_protocol_version=TLSv1.2
            TLS failed     | sslrootcert=system
            weak sslmode   | sslrootcert=system sslmode=require
            weak sslmode   | sslnegotiation=direct
            TLS            | user=certified sslmode=require sslcert=~/client.crt sslkey=~/client.key
            TLS            | user=certified sslmode=allow sslcert=~/client.crt sslkey=~/client.key
            private key    | user=certified sslmode=require sslcert=~/client.crt sslkey=~/absent
            certificate    | user=certified sslmode=require
            TLS            | user=filed password='' passfile=~/rw-------
            password       | user=filed password=wrong passfile=~/rw-------
            password       | user=filed password='' passfile=~/rw------- host=other.test
            password       | user=filed password='' passfile=~/rw-r--r--
            password       | user=filed password='' passfile=~/absent
            """)
    void connectsAsLibpqDoes(String outcome, String options) throws Exception {
        String conninfo = conninfo(options);
        String ofSkein = subscribe(conninfo);
        if (outcome.equals("TLS") || outcome.equals("plain")) {
            assertEquals(outcome, ofSkein);
            assertEquals(outcome, askPsql(conninfo));
        } else {
            assertTrue(ofSkein.startsWith("08006") && ofSkein.contains(outcome), ofSkein);
            assumeFalse(
                    options.contains("=system") && publisher.getMetaData().getDatabaseMajorVersion() < 16,
                    "psql is too old");
            String ofPsql = askPsql(conninfo);
            assertTrue(ofPsql.contains("psql: error"), ofPsql);
        }
    }

    @ParameterizedTest
    @CsvSource({"sslrootcert=~/other.crt", "sslrootcert=~/ca.crt host=other.test"})
    void aCertificateThatIsNotAcceptedStopsASubscription(String options) throws SQLException {
        try (Connection replica = DriverManager.getConnection("jdbc:skein:mem:?file_access=" + files)) {
            execute(
                    replica,
                    Pair.subscription(conninfo(""), "enabled = false"),
                    "ALTER SUBSCRIPTION s CONNECTION '" + conninfo("sslmode=verify-full " + options) + "'",
                    "ALTER SUBSCRIPTION s ENABLE");
            assertFails("55000", () -> rows(replica, "SELECT skein_wait_for_lsn('s', '0/1', '60 s')"));
        }
    }

    @Test
    void theSystemsAuthoritiesAreTheJvms() throws Exception {
        Path keytool = Path.of(System.getProperty("java.home"), "bin", "keytool");
        run(
                keytool.toString(),
                "-importcert",
                "-noprompt",
                "-file",
                "ca.crt",
                "-keystore",
                "trusted",
                "-storepass",
                "secret");
        Properties before = (Properties) System.getProperties().clone();
        System.setProperty("javax.net.ssl.trustStore", files.resolve("trusted").toString());
        System.setProperty("javax.net.ssl.trustStorePassword", "secret");
        try {
            assertEquals("TLS", subscribe(conninfo("sslrootcert=system")));
            assertTrue(subscribe(conninfo("sslrootcert=system host=other.test")).contains("does not match"));
        } finally {
            System.setProperties(before);
        }
    }

    private static String conninfo(String options) throws SQLException {
        return "host=db.test hostaddr=127.0.0.1 port=%d dbname=%s user=postgres password=%s %s"
                .formatted(
                        server.port(),
                        publisher.getCatalog(),
                        server.password(),
                        options.replace("~", files.toString()));
    }

    private static String subscribe(String conninfo) throws Exception {
        try (Connection replica = DriverManager.getConnection("jdbc:skein:mem:?file_access=" + files)) {
            execute(replica, Pair.subscription(conninfo.replace("'", "''"), ""));
            String transport = transportOf("(SELECT active_pid FROM pg_replication_slots)");
            String found = String.join(", ", rows(publisher, transport));
            execute(replica, "DROP SUBSCRIPTION s");
            return found;
        } catch (SQLException failure) {
            return failure.getSQLState() + " " + failure.getMessage();
        }
    }

    private static String askPsql(String conninfo) throws IOException {
        return run(server.tool("psql").toString(), "-XAtw", "-c", transportOf("pg_backend_pid()"), conninfo);
    }

    private static String transportOf(String process) {
        return "SELECT CASE WHEN ssl THEN 'TLS' ELSE 'plain' END FROM pg_stat_ssl WHERE pid = " + process;
    }

    private static void makeCertificates() throws IOException {
        Files.writeString(files.resolve("index"), "");
        Files.writeString(
                files.resolve("ca.cnf"),
                "[ca]\ndefault_ca=own\n[own]\ndatabase=index\ndefault_md=sha256\ndefault_crl_days=2\n"
                        + "certificate=ca.crt\nprivate_key=ca.key\n");
        String signed = "-CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE";
        makeCertificate("ca", "/CN=ca");
        makeCertificate("other", "/CN=other");
        makeCertificate("server", "/CN=server -addext subjectAltName=DNS:db.test,IP:127.0.0.1 " + signed);
        makeCertificate("client", "/CN=certified " + signed);
        openssl("ca -config ca.cnf -gencrl -out empty.crl");
        openssl("ca -config ca.cnf -revoke server.crt");
        openssl("ca -config ca.cnf -gencrl -out revoked.crl");
    }

    private static void makeCertificate(String name, String subject) throws IOException {
        openssl("req -x509 %s -keyout %s.key -out %s.crt -subj %s".formatted(NEW_KEY, name, name, subject));
    }

    private static void openssl(String arguments) throws IOException {
        run(("openssl " + arguments).split(" ", -1));
    }

    private static String run(String... command) throws IOException {
        Process process = new ProcessBuilder(command)
                .directory(files.toFile())
                .redirectErrorStream(true)
                .start();
        return new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    }
}
