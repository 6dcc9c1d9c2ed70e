package io.skein.it.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A real PostgreSQL on loopback, in the C.UTF-8 locale. It starts on first use and stops with the JVM. */
public final class PostgresServer {
    private static final String MISSING =
            "PostgreSQL was not found: set PG_BIN to the folder that holds initdb, or put pg_config on the PATH";

    /** PostgreSQL refuses to run as root. */
    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    private static final String UNPRIVILEGED_USER = "nobody";

    private static PostgresServer shared;
    private static PostgresServer publisher;

    private final Path binaries;
    private final String options;
    private final Path home = Files.createTempDirectory("skein-postgres");
    private final int port = freePort();
    // The server's superuser can read files, so other users of this machine must not be let in.
    private final String password = UUID.randomUUID().toString();
    private final AtomicInteger databases = new AtomicInteger();

    private PostgresServer(Path binaries, String ownSettings) throws IOException {
        this.binaries = binaries;
        Files.writeString(home.resolve("password"), password);
        if (ROOT) {
            run(List.of("chown", "-R", UNPRIVILEGED_USER, home.toString()));
        }
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
        createCluster();
        String settings = "-c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off -c jit=off";
        this.options = "-p " + port + " " + settings + " " + ownSettings;
        launch();
    }

    /** The server of this JVM. Without PostgreSQL the calling test is skipped, or fails under {@code CI=true}. */
    public static synchronized PostgresServer shared() {
        shared = shared == null ? start("") : shared;
        return shared;
    }

    /** A second one, which can publish, and streams all but the smallest transactions. */
    public static synchronized PostgresServer publisher() {
        String settings = "-c wal_level=logical -c logical_decoding_work_mem=64kB -c max_wal_senders=20";
        publisher = publisher == null ? start(settings) : publisher;
        return publisher;
    }

    /** One more, for a test that changes what the others rely on. */
    public static PostgresServer start(String settings) {
        Path binaries = findBinaries().orElseGet(() -> {
            assertNotEquals("true", System.getenv("CI"), MISSING);
            return abort(MISSING);
        });
        try {
            return new PostgresServer(binaries, settings);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public int port() {
        return port;
    }

    /** That of the user {@code postgres}. */
    public String password() {
        return password;
    }

    /** Creates an empty database and returns its JDBC URL. */
    public String createDatabase() throws SQLException {
        String name = "test" + databases.incrementAndGet();
        try (Connection connection = DriverManager.getConnection(url("postgres"));
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
        }
        return url(name);
    }

    /** Connects to an empty database. */
    public Connection connect() throws SQLException {
        Connection connection = DriverManager.getConnection(createDatabase());
        try (Statement statement = connection.createStatement()) {
            // pgjdbc starts each session in the JVM's zone.
            statement.execute("SET TimeZone = 'UTC'");
        }
        return connection;
    }

    /** Copies the files of a folder to where the server may read them, and returns that place. */
    public Path share(Path folder) throws IOException {
        Path copy = Files.createDirectory(home.resolve(UUID.randomUUID().toString()));
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.write(copy.resolve(file.getFileName()), Files.readAllBytes(file));
            }
        }
        return copy;
    }

    /** Writes a file into the data directory, where only the server may read it. */
    public void install(String name, String text) throws IOException {
        Path file = Files.writeString(home.resolve("data").resolve(name), text);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Files.setOwner(file, Files.getOwner(home));
    }

    /** Copies the data directory, slots included. The server is down meanwhile. */
    public void backUp() throws IOException {
        runTool("pg_ctl", "stop", "--wait");
        copyDirectory("data", "backup");
        launch();
    }

    /** Goes back to the last backup, and so uses the log's later positions again. */
    public void restore() throws IOException {
        runTool("pg_ctl", "stop", "--wait", "--mode=immediate");
        copyDirectory("backup", "data");
        launch();
    }

    /** Comes back with its slots where they were at the last checkpoint. */
    public void crash() throws IOException {
        runTool("pg_ctl", "stop", "--wait", "--mode=immediate");
        launch();
    }

    /** Goes on in a new timeline, as a standby does that takes over. */
    public void promote() throws IOException {
        runTool("pg_ctl", "stop", "--wait");
        install("standby.signal", "");
        launch();
        runTool("pg_ctl", "promote", "--wait");
    }

    /** One of PostgreSQL's programs, such as {@code psql}. */
    public Path tool(String name) {
        return binaries.resolve(name);
    }

    /** Before version 17 there is no builtin locale, and Unicode's cases come from the C library. */
    private void createCluster() throws IOException {
        boolean builtin =
                run(List.of(binaries.resolve("initdb").toString(), "--help")).contains("--builtin-locale");
        List<String> arguments = new ArrayList<>(
                List.of("--username=postgres", "--pwfile=password", "--auth=password", "--locale=C", "-EUTF8", "-N"));
        arguments.addAll(
                builtin
                        ? List.of("--locale-provider=builtin", "--builtin-locale=C.UTF-8")
                        : List.of("--lc-ctype=C.UTF-8"));
        runTool("initdb", arguments.toArray(String[]::new));
    }

    private String url(String database) {
        // Without prepareThreshold=0, pgjdbc turns to binary values, whose text is Java's and not PostgreSQL's.
        return "jdbc:postgresql://127.0.0.1:%d/%s?user=postgres&password=%s&prepareThreshold=0"
                .formatted(port, database, password);
    }

    private void launch() throws IOException {
        runTool("pg_ctl", "start", "--wait", "--log=log", "-o", options);
    }

    private void copyDirectory(String from, String to) throws IOException {
        run(List.of("rm", "-rf", home.resolve(to).toString()));
        run(List.of("cp", "-a", home.resolve(from).toString(), home.resolve(to).toString()));
    }

    private void stop() {
        try {
            if (Files.exists(home.resolve("data/postmaster.pid"))) {
                runTool("pg_ctl", "stop", "--wait", "--mode=immediate");
            }
            run(List.of("rm", "-rf", home.toString()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void runTool(String tool, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(ROOT ? List.of("runuser", "-u", UNPRIVILEGED_USER, "--") : List.of());
        command.addAll(List.of(tool(tool).toString(), "--pgdata=" + home.resolve("data")));
        command.addAll(List.of(arguments));
        run(new ProcessBuilder(command).directory(home.toFile()));
    }

    private static String run(List<String> command) throws IOException {
        return run(new ProcessBuilder(command));
    }

    private static String run(ProcessBuilder builder) throws IOException {
        Process process = builder.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(builder.command() + " failed:\n" + output);
        }
        return output.strip();
    }

    private static Optional<Path> findBinaries() {
        try {
            String named = System.getenv("PG_BIN");
            Path folder = Path.of(named != null ? named : run(List.of("pg_config", "--bindir")));
            return Optional.of(folder).filter(found -> Files.isExecutable(found.resolve("initdb")));
        } catch (IOException noPgConfig) {
            return Optional.empty();
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
