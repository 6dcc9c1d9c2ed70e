package io.skein.jmh.replication;

import io.skein.jmh.workload.Client;
import io.skein.jmh.workload.ScratchServer;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A workload as PostgreSQL has streamed it. It is recorded on first use, and kept under {@code target}. */
public enum Recording {
    /** Four overlapping transactions, which take turns at inserting a million rows between them. */
    LARGE("id int PRIMARY KEY, num1 bigint, num2 float8, num3 float8", 1_000_000) {
        @Override
        void run(ScratchServer server) throws SQLException {
            List<Client> writers = new ArrayList<>();
            for (int i = 0; i < 4; i++) {
                writers.add(server.connect());
                writers.get(i).execute("BEGIN");
            }
            int step = 10_000;
            for (int turn = 0; turn < rows / step; turn++) {
                Client writer = writers.get(turn % writers.size());
                writer.execute(
                        "INSERT INTO t SELECT i, round(random() * 10), random(), random() * 142 FROM generate_series(%d, %d) i"
                                .formatted(turn * step + 1, (turn + 1) * step));
            }
            for (Client writer : writers) {
                writer.execute("COMMIT");
                writer.close();
            }
        }
    },

    /** Transactions of which each inserts a row and updates an earlier one. */
    SMALL("id int PRIMARY KEY, v bigint, note text", 100_000) {
        @Override
        void run(ScratchServer server) throws SQLException {
            try (Client writer = server.connect()) {
                writer.execute("""
                        DO $$ BEGIN FOR i IN 1..%d LOOP
                            INSERT INTO t VALUES (i, 0, md5(i::text));
                            UPDATE t SET v = v + 1 WHERE id = (i + 1) / 2;
                            COMMIT;
                        END LOOP; END $$""".formatted(rows));
            }
        }
    };

    private static final String CHANGES = "SELECT data FROM pg_logical_slot_get_binary_changes("
            + "'s', NULL, NULL, 'proto_version', '2', 'streaming', 'on', 'publication_names', 'p')";

    final String createTable;

    /** How many the table has in the end. */
    final int rows;

    Recording(String columns, int rows) {
        this.createTable = "CREATE TABLE t (" + columns + ")";
        this.rows = rows;
    }

    abstract void run(ScratchServer server) throws SQLException;

    /** The messages, each after its length. */
    byte[] load() throws IOException, SQLException {
        Path file = Path.of("target", "recordings", name().toLowerCase(Locale.ROOT) + ".pgoutput");
        if (!Files.exists(file)) {
            Path draft = Files.createTempFile(Files.createDirectories(file.getParent()), "draft", "");
            recordTo(draft);
            Files.move(draft, file);
        }
        return Files.readAllBytes(file);
    }

    private void recordTo(Path file) throws IOException, SQLException {
        try (ScratchServer server = new ScratchServer("fsync = off", "logical_decoding_work_mem = 4MB");
                Client client = server.connect();
                Statement statement = client.connection().createStatement();
                DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            statement.execute(createTable + "; CREATE PUBLICATION p FOR TABLE t");
            statement.execute("SELECT pg_create_logical_replication_slot('s', 'pgoutput')");
            run(server);
            try (ResultSet messages = statement.executeQuery(CHANGES)) {
                while (messages.next()) {
                    byte[] message = messages.getBytes(1);
                    out.writeInt(message.length);
                    out.write(message);
                }
            }
        }
    }
}
