package io.skein.exec.replication.apply;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.catalog.Subscription.Streaming;
import io.skein.exec.replication.apply.Pgoutput.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Transactions of 40 MB, with a tenth of that as working memory and less than half as room for tables. */
@Timeout(120)
class LargeTransactionTest {
    private static final Table ITEM = Table.of("item", "*id", "note");
    private static final int ROWS = 100_000;

    @TempDir
    Path directory;

    private final Pgoutput stream = new Pgoutput();

    @ParameterizedTest
    @EnumSource
    void insertsAndUpdatesSpillAndAreThereAfterReopening(Streaming mode) throws SQLException, IOException {
        Path temporary = Files.createDirectory(directory.resolve("temporary"));
        String options = "threads=2&memory_limit=4MB&storage_limit=16MB&temp_directory=" + temporary;
        try (Replica replica = Replica.in(directory.resolve("data"), options, mode)) {
            replica.execute("CREATE TABLE item (id int PRIMARY KEY, note text)");
            replica.apply(transaction(mode, id -> stream.insert(ITEM, id * 7919 % ROWS, note(id))));
            replica.apply(transaction(mode, id -> stream.update(ITEM, id, note(-id))));
            assertEquals(0, replica.instance().budget().used());
        }
        try (Replica replica = Replica.in(directory.resolve("data"), options, mode);
                Applier applier = replica.newApplier();
                Stream<Path> files = Files.list(temporary)) {
            assertEquals(List.of(), files.toList());
            assertEquals(stream.endLsn(), applier.position());
            assertEquals(
                    List.of(String.valueOf(ROWS)),
                    replica.rows("SELECT count(*) FROM item WHERE note LIKE -id || ':%'"));
            assertEquals(List.of(note(-777)), replica.rows("SELECT note FROM item WHERE id = 777"));
        }
    }

    @Test
    void anOpenTransactionLeavesRoomForThoseThatCommit() throws SQLException {
        try (Replica replica = Replica.inMemory("threads=1&memory_limit=4MB&storage_limit=24MB", Streaming.PARALLEL)) {
            replica.execute("CREATE TABLE item (id int PRIMARY KEY, note text)");
            stream.startBlock(5, true).describe(ITEM);
            IntStream.range(0, ROWS).forEach(id -> stream.insert(ITEM, id, note(id)));
            stream.stopBlock().begin().describe(ITEM).insert(ITEM, -1, "small").commit();
            replica.apply(stream.abort(5, 5));
            assertEquals(List.of("-1,small"), replica.rows("SELECT * FROM item"));
        }
    }

    private Pgoutput transaction(Streaming mode, IntConsumer change) {
        (mode == Streaming.OFF ? stream.begin() : stream.startBlock(5, true)).describe(ITEM);
        IntStream.range(0, ROWS).forEach(change);
        return mode == Streaming.OFF ? stream.commit() : stream.stopBlock().commitStream(5);
    }

    private static String note(int id) {
        return id + ":" + "n".repeat(400);
    }
}
