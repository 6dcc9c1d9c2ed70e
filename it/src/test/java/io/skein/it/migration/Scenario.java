package io.skein.it.migration;

import io.skein.it.durable.Directories;
import io.skein.it.generated.Dice;
import io.skein.it.postgres.PostgresServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;

/** One seed's publisher and Skein, and all that happens to them. The seed fixes the statements, but not their timing. */
final class Scenario implements AutoCloseable {
    private static final int STEPS = 50;

    private final Dice dice;
    private final Tally tally;
    private final List<String> transcript;
    private final boolean durable;
    private final boolean hasLocalObjects;
    private final Publisher publisher;
    private final Publisher secondSession;
    private final Workload workload;
    private final Journal journal;
    private final ReplicaProcess replica;
    private final LocalObjects localObjects;
    private final Path directory;
    private final Path backup;
    private int objectsInBackup;

    Scenario(long seed, Path home, List<String> transcript, Tally tally) throws SQLException {
        this.dice = new Dice(seed);
        this.tally = tally;
        this.transcript = transcript;
        durable = seed % 4 != 2;
        hasLocalObjects = seed % 3 != 2;
        String url = PostgresServer.publisher().createDatabase();
        publisher = new Publisher(url, dice, transcript);
        secondSession = new Publisher(url, dice, transcript);
        workload = new Workload(publisher, dice, tally);
        journal = new Journal(secondSession, dice);
        directory = home.resolve("database");
        backup = home.resolve("backup");
        String location = durable ? directory.toString() : "mem:replica";
        replica = new ReplicaProcess(
                "jdbc:skein:" + location + "?TimeZone=UTC&statement_timeout=90s", home.resolve("log"), tally);
        localObjects = new LocalObjects(replica, dice, transcript);
    }

    void play() throws SQLException, IOException, InterruptedException {
        workload.setUp();
        replica.start();
        subscribe();
        if (durable && dice.percent(50)) {
            killWhileCopying();
        }
        for (int i = 0; i < STEPS; i++) {
            step();
        }
        compare();
    }

    private void step() throws SQLException, IOException, InterruptedException {
        int roll = dice.between(1, 100);
        if (roll <= 48) {
            workload.transaction(70);
        } else if (roll <= 66) {
            workload.transaction(0);
        } else if (roll <= 69) {
            workload.vacuum();
        } else if (roll <= 75) {
            journal.beginOrEnd();
        } else if (roll <= 79) {
            Thread.sleep(dice.between(1, 300));
        } else if (roll <= 93) {
            compare();
        } else {
            disturb();
        }
    }

    private void disturb() throws SQLException, IOException, InterruptedException {
        int roll = dice.between(1, 6);
        if (!replica.isRunning()) {
            restart();
        } else if (roll == 2) {
            resync();
        } else if (roll == 1 || !durable) {
            cutConnections();
        } else if (roll == 3) {
            killWhileCopying();
        } else {
            Thread.sleep(dice.between(0, 200));
            kill();
            if (roll == 4) {
                loseSlot();
            } else {
                backUpOrRestore();
            }
        }
    }

    private void subscribe() throws SQLException {
        PostgresServer server = PostgresServer.publisher();
        String streaming = dice.pick("parallel", "on", "off");
        note("subscribes %s, with streaming = %s".formatted(durable ? "durably" : "in memory", streaming));
        replica.query(
                "CREATE SUBSCRIPTION s CONNECTION 'host=127.0.0.1 port=%d dbname=%s user=postgres password=%s'"
                        + " PUBLICATION p WITH (streaming = %s)",
                server.port(), publisher.query("SELECT current_database()").value(), server.password(), streaming);
    }

    private void compare() throws SQLException, IOException {
        journal.end();
        if (!replica.isRunning()) {
            restart();
        }
        note("is compared");
        new Comparison(publisher, replica, hasLocalObjects).run();
        localObjects.check();
        tally.comparisons++;
        List<Publisher.Published> published = publisher.published();
        for (int i = 0; i < 2 && hasLocalObjects && !published.isEmpty(); i++) {
            localObjects.add(dice.pick(published));
        }
    }

    private void resync() throws SQLException, InterruptedException {
        journal.end();
        note("ALTER SUBSCRIPTION s RESYNC");
        replica.query("ALTER SUBSCRIPTION s RESYNC");
        if (durable) {
            killWhileCopying();
        }
    }

    /** Gives a copy a moment to begin, and kills Skein whether or not one has. */
    private void killWhileCopying() throws SQLException, InterruptedException {
        for (int i = 0; i < 100 && !isCopying(); i++) {
            Thread.sleep(10);
        }
        Thread.sleep(dice.between(0, 150));
        kill();
    }

    private boolean isCopying() throws SQLException {
        return replica.query("SELECT state FROM skein_subscriptions").value().equals("copying");
    }

    private void kill() throws SQLException {
        tally.kills++;
        tally.killsWhileCopying += isCopying() ? 1 : 0;
        note("is killed");
        replica.kill();
    }

    private void restart() throws IOException {
        note("starts again");
        replica.start();
    }

    private void loseSlot() throws SQLException {
        journal.end();
        cutConnections();
        workload.transaction(0);
        tally.gaps++;
        // A slot is missing if Skein was killed while it made it again.
        String drop = "pg_drop_replication_slot(slot_name)";
        String loss = dice.pick(
                drop,
                drop + ", pg_create_logical_replication_slot(slot_name, 'pgoutput')",
                "pg_replication_slot_advance(slot_name, pg_current_wal_lsn())");
        publisher.run("SELECT %s FROM pg_replication_slots WHERE slot_name = 's'", loss);
    }

    private void backUpOrRestore() throws IOException {
        if (Files.notExists(backup)) {
            note("is backed up");
            Directories.copy(directory, backup);
            objectsInBackup = localObjects.count();
        } else if (dice.percent(50)) {
            note("is restored");
            Files.move(directory, directory.resolveSibling(dice.name("discarded")));
            Files.move(backup, directory);
            localObjects.keepFirst(objectsInBackup);
            tally.gaps++;
        }
    }

    private void cutConnections() throws SQLException {
        publisher.run("SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity"
                + " WHERE datname = current_database() AND application_name = 's'");
    }

    private void note(String event) {
        transcript.add("-- Skein " + event);
    }

    @Override
    public void close() throws SQLException {
        try (publisher) {
            try (secondSession;
                    replica) {
                publisher.query("ROLLBACK");
            } finally {
                cutConnections();
                publisher.query("SELECT pg_drop_replication_slot(slot_name) FROM pg_replication_slots"
                        + " WHERE database = current_database() AND NOT temporary");
            }
        }
    }
}
