package io.skein.jmh.workload;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** A PostgreSQL on loopback that can publish, and that is gone once it is closed. */
public final class ScratchServer implements AutoCloseable {
    /** PostgreSQL refuses to run as root. */
    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    private final ScratchDirectory home = ScratchDirectory.create();
    private final Path binaries;
    private final int port;
    private final String password = UUID.randomUUID().toString();

    /** The settings are lines of {@code postgresql.conf}. */
    public ScratchServer(String... settings) throws IOException {
        String given = System.getenv("PG_BIN");
        binaries = Path.of(given == null ? run(List.of("pg_config", "--bindir")).strip() : given);
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = socket.getLocalPort();
        }
        Files.writeString(home.path().resolve("password"), password);
        if (ROOT) {
            run(List.of("chown", "-R", "nobody", home.path().toString()));
        }
        runTool("initdb", "--username=postgres", "--pwfile=password", "--auth=password", "--locale=C", "-EUTF8", "-N");
        List<String> lines = new ArrayList<>(List.of(
                "port = " + port,
                "listen_addresses = '127.0.0.1'",
                "unix_socket_directories = ''",
                "wal_level = logical"));
        lines.addAll(List.of(settings));
        Files.write(home.path().resolve("data/postgresql.conf"), lines, StandardOpenOption.APPEND);
        runTool("pg_ctl", "start", "--wait", "--log=log");
    }

    public Client connect() throws SQLException {
        String url = "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
        return new Client(DriverManager.getConnection(url, "postgres", password));
    }

    /** For {@code CREATE SUBSCRIPTION}. */
    public String conninfo() {
        return "host=127.0.0.1 port=" + port + " dbname=postgres user=postgres password=" + password;
    }

    @Override
    public void close() throws IOException {
        runTool("pg_ctl", "stop", "--wait", "--mode=immediate");
        home.delete();
    }

    private void runTool(String tool, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(ROOT ? List.of("runuser", "-u", "nobody", "--") : List.of());
        command.addAll(List.of(
                binaries.resolve(tool).toString(), "--pgdata=" + home.path().resolve("data")));
        command.addAll(List.of(arguments));
        run(command);
    }

    private String run(List<String> command) throws IOException {
        Process process = new ProcessBuilder(command)
                .directory(home.path().toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(command + " failed:\n" + output);
        }
        return output;
    }
}
