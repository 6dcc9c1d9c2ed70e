package io.skein.exec.replication.apply;

import static io.skein.exec.replication.apply.Pgoutput.UNCHANGED;
import static io.skein.exec.replication.apply.Pgoutput.row;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.Subscription;
import io.skein.exec.database.Instance;
import io.skein.exec.fuzz.FuzzTarget;
import io.skein.exec.fuzz.Pieces;
import io.skein.exec.replication.apply.Pgoutput.Table;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;

/** An input is a publisher's messages. The parity of its length chooses how streamed transactions are applied. */
class PgoutputFuzzTest extends FuzzTarget {
    private static final String SCHEMA = """
            CREATE TABLE k (id int PRIMARY KEY, n numeric(9,2), t timestamptz, j jsonb, a int[], y bytea);
            CREATE TABLE bag (id int, doc text);
            CREATE TABLE p (id int, doc text) PARTITION BY RANGE (id);
            CREATE TABLE low PARTITION OF p FOR VALUES FROM (0) TO (3);
            CREATE TABLE high PARTITION OF p FOR VALUES FROM (3) TO (9);
            CREATE INDEX ON p (id)""";

    private static final Table KEYED = Table.of("k", "*id", "n", "t", "j", "a", "y");
    private static final Table BAG = Table.of("bag", "*id", "*doc");
    private static final Table PARTED = Table.of("p", "*id", "doc");
    private static final Table WIDER = Table.of("bag", "*doc", "*id", "*more");

    @Override
    protected List<byte[]> seeds() {
        return Stream.of(
                        new Pgoutput()
                                .begin()
                                .describe(KEYED)
                                .insert(KEYED, 1, "1.5", "2024-01-01 00:00:00+00", "{\"k\": [1]}", "{1,NULL}", "\\x00")
                                .commit()
                                .begin()
                                .update(KEYED, 1, "NaN", null, UNCHANGED, "{}", UNCHANGED)
                                .delete(KEYED, 1, null, null, null, null, null)
                                .commit(),
                        new Pgoutput()
                                .begin()
                                .describe(BAG)
                                .insert(BAG, 1, "a")
                                .insert(BAG, 1, "a")
                                .updateFrom(BAG, row(1, "a"), row(2, UNCHANGED))
                                .describe(WIDER)
                                .insert(WIDER, "b", 3, 4)
                                .commit(),
                        new Pgoutput()
                                .begin()
                                .describe(PARTED)
                                .describe(BAG)
                                .insert(PARTED, 1, "a")
                                .commit()
                                .begin()
                                .updateFrom(PARTED, row(1, null), row(5, UNCHANGED))
                                .truncate(PARTED, BAG)
                                .insert(PARTED, 2, "b")
                                .commit(),
                        new Pgoutput()
                                .startBlock(5, true)
                                .describe(PARTED)
                                .insert(PARTED, 1, "a")
                                .within(6)
                                .update(PARTED, 1, "b")
                                .stopBlock()
                                .startBlock(8, true)
                                .describe(BAG)
                                .truncate(BAG)
                                .stopBlock()
                                .abort(5, 6)
                                .startBlock(5, false)
                                .describe(PARTED)
                                .delete(PARTED, 1, null)
                                .stopBlock()
                                .commitStream(5)
                                .abort(8, 8))
                .map(stream -> Pieces.join(stream.take()))
                .toList();
    }

    @Override
    protected void check(byte[] input) throws SQLException {
        Subscription.Streaming mode =
                input.length % 2 == 0 ? Subscription.Streaming.PARALLEL : Subscription.Streaming.ON;
        Instance instance;
        try (Replica replica =
                Replica.inMemory("threads=2&memory_limit=8MB", mode).execute(SCHEMA)) {
            instance = replica.instance();
            ApplyFailure failure = replica.failureOf(withLastCommit(Pieces.split(input)));
            if (failure != null) {
                requireClear(failure.error());
            }
            assertEquals(0, instance.budget().held(), "bytes of working memory");
            if (instance.database().position(Replica.SUBSCRIPTION_ID) != Lsn.NONE) {
                Stream.of(KEYED, BAG, PARTED).forEach(table -> replica.rows("TABLE " + table.name()));
            }
        }
        assertEquals(0, instance.database().budget().held(), "bytes of tables");
    }

    /** A subscriber rightly waits for the rest of a transaction that has begun. */
    private static List<byte[]> withLastCommit(List<byte[]> messages) {
        boolean open = false;
        for (byte[] message : messages) {
            open = message.length > 0 && (message[0] == 'B' || (open && message[0] != 'C'));
        }
        return open
                ? Stream.concat(messages.stream(), new Pgoutput().commit().take().stream())
                        .toList()
                : messages;
    }
}
