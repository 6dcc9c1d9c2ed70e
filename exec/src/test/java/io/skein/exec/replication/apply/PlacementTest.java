package io.skein.exec.replication.apply;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.transaction.Transaction;
import io.skein.exec.replication.apply.ApplyFailure.Kind;
import io.skein.exec.replication.apply.Pgoutput.Table;
import io.skein.exec.replication.pgoutput.RemoteTable;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Changes to tables that do not fit, or that are on their way from one schema to another. */
@Timeout(60)
class PlacementTest {
    private static final Table ITEM = Table.of("item", "*id", "note");
    private static final Table WIDER = Table.of("item", "*id", "note", "extra");
    private static final String ROWS = "SELECT * FROM item ORDER BY id";

    private final Pgoutput stream = new Pgoutput();
    private Replica replica;

    @BeforeEach
    void open() throws SQLException {
        replica = Replica.inMemory().execute("CREATE TABLE item (id int PRIMARY KEY, note text)");
    }

    @AfterEach
    void close() throws SQLException {
        replica.close();
    }

    @Test
    void aMisfitStopsTheStreamOnlyAtItsCommit() {
        stream.startBlock(5, true).describe(WIDER).insert(WIDER, 2, "b", 7).stopBlock();
        stream.begin().describe(ITEM).insert(ITEM, 1, "a").commit();
        long atFault = stream.commitStream(5).commitLsn();

        ApplyFailure failure = play(this::refuseWider, null);
        assertEquals(List.of(Kind.MISFIT, atFault), List.of(failure.kind(), failure.commitLsn()));
        assertEquals(List.of("1,a"), replica.rows(ROWS));
    }

    @Test
    void aMisfitThatIsRolledBackIsHarmless() {
        stream.startBlock(5, true).describe(ITEM).insert(ITEM, 1, "a");
        stream.within(6).describe(WIDER).insert(WIDER, 2, "b", 7).stopBlock().abort(5, 6);
        stream.startBlock(5, false)
                .describe(ITEM)
                .insert(ITEM, 3, "c")
                .stopBlock()
                .commitStream(5);

        assertEquals(null, play(this::refuseWider, null));
        assertEquals(List.of("1,a", "3,c"), replica.rows(ROWS));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 20_000})
    void anEnclosingTransactionShowsAllAtOnceAndGivesOlderRowsTheValueOfANewColumn(int rows) throws SQLException {
        replica.execute("ALTER TABLE item ADD extra int DEFAULT 7; ALTER TABLE item ALTER extra DROP DEFAULT");
        stream.begin().describe(ITEM);
        IntStream.range(0, rows).forEach(id -> stream.insert(ITEM, id, "old"));
        stream.commit().begin().update(ITEM, 0, "new").commit();
        Transaction enclosing = replica.instance().database().begin(() -> {});

        assertEquals(null, play(table -> into(table, Set.of("extra"), false), enclosing));
        assertEquals(List.of(), replica.rows(ROWS));
        enclosing.commit(true);
        assertEquals(List.of(rows + ",new"), replica.rows("SELECT count(*), min(note) FROM item WHERE extra = 7"));
    }

    @Test
    void theCommitAtFaultIsNamedInAnEnclosingTransaction() {
        stream.begin().describe(ITEM).insert(ITEM, 1, "a").commit();
        long atFault = stream.begin().insert(ITEM, 1, "again").commit().commitLsn();
        stream.begin().insert(ITEM, 2, "b").commit();
        Transaction enclosing = replica.instance().database().begin(() -> {});

        ApplyFailure failure = play(replica.placements(), enclosing);
        enclosing.rollback();
        assertEquals(List.of(Kind.DIVERGED, atFault), List.of(failure.kind(), failure.commitLsn()));
    }

    @Test
    void aUniqueIndexOfTheUsersOwnProvesNothingAboutTheRows() throws SQLException {
        replica.execute("CREATE UNIQUE INDEX ON item (note)");
        stream.begin().describe(ITEM).insert(ITEM, 1, "a").insert(ITEM, 2, "a").commit();
        assertEquals(Kind.OTHER, play(replica.placements(), null).kind());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "CREATE INDEX ON item (id)"})
    void anIdentityThatFitsSeveralRowsIsNeverGuessedAt(String index) throws SQLException {
        replica.execute("ALTER TABLE item DROP CONSTRAINT item_pkey;" + index);
        stream.begin().describe(ITEM).insert(ITEM, 1, "a").insert(ITEM, 2, "b").insert(ITEM, 2, "c");
        stream.delete(ITEM, 1, null).commit().begin().delete(ITEM, 2, null).commit();

        assertEquals(
                Kind.DIVERGED, play(table -> into(table, Set.of(), true), null).kind());
        assertEquals(List.of("2,b", "2,c"), replica.rows("SELECT * FROM item ORDER BY note"));
    }

    private ApplyFailure play(Placements placements, Transaction enclosing) {
        try (Applier applier = replica.newApplier(placements, enclosing)) {
            return Replica.play(applier, stream.take());
        }
    }

    private Placement refuseWider(RemoteTable table) {
        return table.columns().size() > 2 ? new Placement.Misfit("it is wider") : into(table, Set.of(), false);
    }

    private Placement into(RemoteTable table, Set<String> addedSince, boolean mayBeAmbiguous) {
        Placement.Into plain = (Placement.Into) replica.placements().of(table);
        return new Placement.Into(plain.tableId(), table, plain.keys(), addedSince, mayBeAmbiguous);
    }
}
