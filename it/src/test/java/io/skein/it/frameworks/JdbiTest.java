package io.skein.it.frameworks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.DayOfWeek;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jdbi.v3.core.transaction.SerializableTransactionRunner;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class JdbiTest extends OnEachKindOfThread {
    private final Jdbi jdbi = Jdbi.create(source);

    /** Public, for JDBI's reflection. */
    public record Note(int id, DayOfWeek day, Instant at, String[] tags) {}

    @BeforeEach
    void createTable() {
        jdbi.useHandle(handle -> handle.createScript(
                        "CREATE TABLE note (id serial PRIMARY KEY, day text, at timestamptz, tags text[]); INSERT INTO note DEFAULT VALUES;")
                .execute());
    }

    @Test
    void bindsAndMapsEnumsInstantsAndArrays() {
        Instant at = Instant.parse("2024-10-27T01:30:00.123456Z");
        try (Handle handle = jdbi.open()) {
            Note note = handle.createUpdate("INSERT INTO note (day, at, tags) VALUES (:day, :at, :tags)")
                    .bind("day", DayOfWeek.FRIDAY)
                    .bind("at", at)
                    .bindArray("tags", String.class, "a", "b,c")
                    .executeAndReturnGeneratedKeys()
                    .map(ConstructorMapper.of(Note.class))
                    .one();
            assertEquals(
                    List.of(2, DayOfWeek.FRIDAY, at, List.of("a", "b,c")),
                    List.of(note.id, note.day, note.at, List.of(note.tags)));
            assertEquals(
                    List.of(2),
                    handle.createQuery("SELECT id FROM note WHERE id = ANY (:ids)")
                            .bindArray("ids", Integer.class, 2, 3)
                            .mapTo(int.class)
                            .list());
        }
    }

    @Test
    void aBatchWithUntypedNullsReturnsItsKeys() {
        try (Handle handle = jdbi.open()) {
            PreparedBatch batch = handle.prepareBatch("INSERT INTO note (at) VALUES (:at)");
            batch.bind("at", (Object) null).add().bind("at", (Object) null).add();
            assertEquals(
                    List.of(2, 3),
                    batch.executePreparedBatch("id").mapTo(int.class).list());
        }
    }

    @Test
    void retriesASerializationFailure() {
        jdbi.setTransactionHandler(new SerializableTransactionRunner());
        List<String> seen = new ArrayList<>();
        jdbi.useTransaction(TransactionIsolationLevel.REPEATABLE_READ, handle -> {
            seen.add(handle.select("SELECT coalesce(day, 'none') FROM note")
                    .mapTo(String.class)
                    .one());
            if (seen.size() == 1) {
                try (Handle other = jdbi.open()) {
                    other.execute("UPDATE note SET day = 'other'");
                }
            }
            handle.execute("UPDATE note SET day = 'mine'");
        });
        assertEquals(List.of("none", "other"), seen);
    }
}
