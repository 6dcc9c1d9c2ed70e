package io.skein.core.storage.chunk;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.MemoryBudget;
import io.skein.core.vector.BytesVector;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class StagedColumnTest {
    private static final int BATCH_ROWS = 2000;

    private final Random random = new Random(1);
    private final MemoryAccount memory = new MemoryBudget("test", 1 << 30).openAccount();

    @Test
    void chunksHoldWhatWasAppendedHoweverOftenTheStringsRepeat() {
        StagedColumn column = new StagedColumn(new BytesVector());
        for (int distinct : new int[] {5, 300, 15_000, 1_000_000, 40, 40, 100_000, 1}) {
            List<@Nullable Object> expected = new ArrayList<>();
            for (int batch = 0; batch < 32; batch++) {
                BytesVector strings = strings(batch % 4 == 0 ? Math.min(distinct, 50) : distinct, batch % 3 == 1);
                int from = random.nextInt(10);
                column.append(strings, from, BATCH_ROWS - from);
                for (int row = from; row < BATCH_ROWS; row++) {
                    expected.add(strings.get(row));
                }
            }
            Chunk chunk = column.seal(memory);
            BytesVector read = new BytesVector();
            chunk.read(0, expected.size(), read);
            for (int row = 0; row < expected.size(); row++) {
                assertEquals(expected.get(row), read.get(row));
            }
            assertEquals(distinct <= 15_000, chunk instanceof DictionaryChunk);
            memory.free(chunk.image());
        }
    }

    /** They come with codes if they repeat enough. */
    private BytesVector strings(int distinct, boolean withNulls) {
        BytesVector strings = new BytesVector();
        strings.reset(BATCH_ROWS);
        for (int row = 0; row < BATCH_ROWS; row++) {
            if (withNulls && random.nextInt(9) == 0) {
                strings.setNull(row);
            } else {
                strings.setString(row, "name" + random.nextInt(distinct));
            }
        }
        Chunk chunk = Chunks.encode(strings, BATCH_ROWS, memory);
        chunk.read(0, BATCH_ROWS, strings);
        memory.free(chunk.image());
        return strings;
    }
}
