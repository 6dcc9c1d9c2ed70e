package io.skein.it.replication;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.AppliedCommit;
import io.skein.Database;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The application hears of what its subscriptions apply. */
class CommitListenerTest extends WithPublisher {
    private final BlockingQueue<AppliedCommit> heard = new LinkedBlockingQueue<>();
    private Database database;

    @BeforeEach
    void subscribe() throws SQLException {
        pair.remote(
                "CREATE SCHEMA shop",
                "CREATE TABLE shop.\"Lines\" (id int PRIMARY KEY)",
                "ALTER PUBLICATION p ADD TABLE shop.\"Lines\"");
        pair.subscribe("");
        pair.catchUp();
        database = Database.open(home);
    }

    @AfterEach
    void closeHandle() throws SQLException {
        database.close();
    }

    @Test
    void eachCommitIsHeardWithItsTablesOnceItIsVisible() throws Exception {
        database.addCommitListener(heard::add);
        pair.remote(
                "UPDATE t SET v = 0",
                "BEGIN; DELETE FROM t WHERE id = 1; INSERT INTO shop.\"Lines\" VALUES (1); COMMIT");

        AppliedCommit first = heard.take();
        AppliedCommit second = heard.take();
        assertEquals(List.of(Set.of("t"), Set.of("t", "shop.\"Lines\"")), List.of(first.tables(), second.tables()));
        assertEquals("1", pair.localValue("SELECT * FROM shop.\"Lines\""));
        assertEquals("s", second.subscription());
        assertEquals(
                "t",
                pair.remoteValue("SELECT '%s'::pg_lsn < '%s' AND '%s' BETWEEN now() - interval '1 hour' AND now()"
                        .formatted(first.lsn(), second.lsn(), second.time())));
    }

    @Test
    void aMigrationIsHeardWithTheCommitsThatCameWithIt() throws Exception {
        database.addCommitListener(heard::add);
        pair.remote("BEGIN; ALTER TABLE t ADD w int; INSERT INTO shop.\"Lines\" VALUES (1); COMMIT");
        assertEquals(Set.of("t", "shop.\"Lines\""), heard.take().tables());
    }

    @Test
    void aListenerThatHangsOrThrowsHarmsNeitherTheReplicaNorOtherListeners() throws Exception {
        Semaphore release = new Semaphore(0);
        database.addCommitListener(commit -> release.acquireUninterruptibly());
        database.addCommitListener(commit -> {
            heard.add(commit);
            throw new IllegalStateException("a bug in the application");
        });
        try {
            pair.remote("UPDATE t SET v = 1", "UPDATE t SET v = 2");
            pair.assertSame(SUMS);
            assertEquals(heard.take().tables(), heard.take().tables());
        } finally {
            release.release(2);
        }
    }

    @Test
    void aListenerThatIsRemovedHearsNoMore() throws Exception {
        Consumer<AppliedCommit> listener = heard::add;
        database.addCommitListener(listener);
        assertTrue(database.removeCommitListener(listener));
        assertFalse(database.removeCommitListener(listener));
        pair.remote("UPDATE t SET v = 1");
        pair.assertSame(SUMS);
        assertEquals(List.of(), List.copyOf(heard));
    }
}
