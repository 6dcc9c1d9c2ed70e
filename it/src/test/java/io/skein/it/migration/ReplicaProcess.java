package io.skein.it.migration;

import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Path;
import java.sql.SQLException;

/** Skein in a JVM of its own, which can be killed and started again. {@link ReplicaMain} is the other end. */
final class ReplicaProcess implements AutoCloseable {
    private final ProcessBuilder builder;
    private final Tally tally;
    private Process process;
    private ObjectOutputStream requests;
    private ObjectInputStream replies;

    ReplicaProcess(String url, Path log, Tally tally) {
        this.tally = tally;
        builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-ea",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        ReplicaMain.class.getName(),
                        url)
                .redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()));
    }

    boolean isRunning() {
        return process != null;
    }

    void start() throws IOException {
        process = builder.start();
        requests = new ObjectOutputStream(process.getOutputStream());
        requests.flush();
        replies = new ObjectInputStream(process.getInputStream());
    }

    Answer query(String format, Object... arguments) throws SQLException {
        ReplicaMain.Reply reply;
        try {
            requests.writeObject(format.formatted(arguments));
            requests.flush();
            reply = (ReplicaMain.Reply) replies.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new AssertionError("Skein's process has ended; see its log", e);
        }
        tally.reads += reply.reads();
        if (reply.failure() != null) {
            throw reply.failure();
        }
        return reply.answer();
    }

    void kill() {
        int status = process.destroyForcibly().onExit().join().exitValue();
        process = null;
        assertNotEquals(ReplicaMain.CONTRADICTED, status, "Skein's reader has found a fault; see its log");
    }

    @Override
    public void close() {
        if (isRunning()) {
            kill();
        }
    }
}
