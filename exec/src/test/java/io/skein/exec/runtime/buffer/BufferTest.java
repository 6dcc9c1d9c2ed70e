package io.skein.exec.runtime.buffer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.vector.Batch;
import java.io.IOException;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BufferTest {
    @Property(tries = 60, seed = "1")
    void everyReaderOfASpoolGetsWhatWasAppended(@ForAll long seed) throws IOException {
        RandomRows random = new RandomRows(seed);
        Batch all = random.batch(random.below(600));
        try (Workspace space = new Workspace();
                BatchSpool spool =
                        new BatchSpool(random.types(), space.memory(random.pick(List.of(0, 4096, 1 << 24))))) {
            BatchSpool.Reader follower = spool.reader();
            List<List<Object>> followed = new ArrayList<>();
            for (Batch batch : random.cut(all)) {
                spool.append(batch, 0, batch.size() / 2);
                spool.append(batch, batch.size() / 2, batch.size() - batch.size() / 2);
                followed.addAll(RandomRows.drain(follower::next));
            }
            assertEquals(RandomRows.rows(all), followed);
            assertEquals(RandomRows.rows(all), RandomRows.drain(spool.reader()::next));
        }
    }

    @Property(tries = 60, seed = "2")
    void aRowStoreGivesBackRowsByReference(@ForAll long seed) throws IOException {
        RandomRows random = new RandomRows(seed);
        Batch all = random.batch(random.below(600));
        try (Workspace space = new Workspace()) {
            RowStore store = new RowStore(random.types());
            RowWriter writer = store.writer(space.memory(1 << 24));
            LongBuffer stored = LongBuffer.allocate(all.size());
            for (Batch piece : random.cut(all)) {
                long[] appended = new long[piece.size()];
                writer.append(piece, appended);
                stored.put(appended);
            }
            stored.flip();
            long[] references = new long[7];
            Batch batch = Batch.of(random.types());
            assertEquals(RandomRows.rows(all), RandomRows.drain(() -> {
                int count = Math.min(references.length, stored.remaining());
                stored.get(references, 0, count);
                return store.gather(references, count, batch);
            }));
            assertEquals(
                    Collections.nCopies(batch.width(), null),
                    store.gather(new long[] {RowStore.NULL_ROW}, 1, batch).row(0));
            writer.clear();
        }
    }

    @Test
    void aRefusedAppendStoresNothing() throws IOException {
        RandomRows random = new RandomRows(3);
        try (Workspace space = new Workspace()) {
            RowWriter writer = new RowStore(random.types()).writer(space.memory(4096));
            long[] references = new long[2000];
            assertTrue(writer.tryAppend(random.batch(2), references));
            assertFalse(writer.tryAppend(random.batch(2000), references));
            assertEquals(2, writer.rows());
            writer.clear();
        }
    }
}
