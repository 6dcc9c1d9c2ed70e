package io.skein.exec.runtime.exchange;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.MemoryBudget;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Dictionary;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.gather.RedistributeChannel;
import io.skein.exec.runtime.buffer.BatchSpool;
import io.skein.exec.runtime.buffer.RandomRows;
import io.skein.exec.runtime.buffer.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterTry;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BatchChannelTest {
    private static final List<SqlType> TEXT = List.of(BuiltinTypes.TEXT);

    private final MemoryAccount memory = new MemoryBudget("memory_limit", 1 << 24).openAccount();

    @AfterEach
    @AfterTry
    void free() {
        memory.clear();
    }

    @Property(tries = 60, seed = "1")
    void carriesRowsInOrderThroughARingOfAnySize(@ForAll long seed) {
        RandomRows random = new RandomRows(seed);
        Batch all = random.batch(random.below(500));
        BatchChannel channel = channel(random.types(), random.pick(List.of(1024, 3072, 1 << 15)));
        List<List<Object>> received = new ArrayList<>();
        for (Batch batch : random.cut(all)) {
            for (int sent = 0; sent < batch.size(); sent = channel.send(batch, sent, batch.size())) {
                received.addAll(RandomRows.drain(channel::receive));
            }
        }
        channel.finish();
        received.addAll(RandomRows.drain(channel::receive));
        assertEquals(RandomRows.rows(all), received);
        assertTrue(channel.receive().isEnd());
    }

    @Test
    void valuesLargerThanTheRingGoByHandleAFewAtATime() {
        Batch batch = Batch.of(TEXT).withSize(10);
        batch.column(0).fill(Bytes.utf8("x".repeat(100_000)), 10);
        BatchChannel channel = channel(TEXT, 1024);
        assertEquals(4, channel.send(batch, 0, 10));
        assertEquals(RandomRows.rows(batch.withSize(4)), RandomRows.drain(channel::receive));
    }

    @Test
    void aDictionaryGoesByHandle() {
        BytesVector entries = new BytesVector();
        entries.fill(Bytes.utf8("x".repeat(100_000)), 1);
        Dictionary dictionary = new Dictionary(entries, 1);
        BytesVector coded = new BytesVector();
        coded.reset(50);
        Arrays.fill(coded.writableCodes(), 0);
        coded.decode(dictionary, 50);
        BatchChannel channel = channel(TEXT, 1024);
        assertEquals(50, channel.send(new Batch(new Vector[] {coded}).withSize(50), 0, 50));
        channel.flush();
        assertSame(dictionary, ((BytesVector) channel.receive().column(0)).dictionary());
    }

    @Test
    void aLaneOverflowsToAFileWhileItsReceiverStalls() throws IOException {
        RandomRows random = new RandomRows(2);
        Batch all = random.batch(2000);
        try (Workspace space = new Workspace();
                BatchSpool overflow = new BatchSpool(random.types(), space.memory(0))) {
            RedistributeChannel lane = new RedistributeChannel(channel(random.types(), 1024), overflow);
            lane.send(all, 0, all.size());
            lane.finish();
            assertTrue(overflow.diskBytes() > 0);
            assertEquals(RandomRows.rows(all), RandomRows.drain(lane::receive));
        }
    }

    private BatchChannel channel(List<SqlType> types, int bytes) {
        return new BatchChannel(types, new Ring(memory, bytes, Ring.PUBLICATION_BYTES, () -> {}, () -> {}));
    }
}
