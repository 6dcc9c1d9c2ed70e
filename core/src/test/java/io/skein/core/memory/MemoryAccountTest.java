package io.skein.core.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MemoryAccountTest {
    private static final long MB = 1 << 20;

    private final MemoryBudget budget = new MemoryBudget("memory_limit", 64 * MB);
    private final MemoryAccount statement = budget.openAccount();

    @AfterEach
    void everythingIsReturned() {
        statement.clear();
        budget.trim();
        assertEquals(0, budget.used());
    }

    @Test
    void triesStopAtTheCapAndRequiredMemoryDoesNot() {
        MemoryAccount operator = statement.child(MB);
        assertNotNull(operator.tryAllocate(MB));
        assertNull(operator.tryAllocate(1));
        assertEquals(MB, operator.allocate(MB).size());
        assertEquals(2 * MB, statement.used());
    }

    @Test
    void requiredMemoryBeyondTheBudgetNamesTheOption() {
        SqlError error = assertThrows(SqlError.class, () -> statement.allocate(65 * MB));
        assertEquals(SqlState.OUT_OF_MEMORY, error.state());
        assertTrue(error.message().contains("memory_limit"));
    }

    @Test
    void aGreedyStatementLeavesRoomForTheNext() {
        while (statement.tryReserve(MB)) {
            assertTrue(budget.used() < budget.limit());
        }
        MemoryAccount newcomer = budget.openAccount();
        assertTrue(newcomer.tryReserve(4 * MB));
        newcomer.reserve(16 * MB);
        newcomer.clear();
    }

    @Test
    void clearingFreesTheBlocksOfChildren() {
        MemoryAccount operator = statement.child(Long.MAX_VALUE);
        Block block = operator.child(MB).allocate(100);
        operator.reserve(5);
        statement.clear();
        assertEquals(0, operator.used());
        assertEquals(105, operator.peak());
        assertThrows(IndexOutOfBoundsException.class, () -> block.getByte(0));
    }

    @Test
    void freeingTwiceReturnsTheMemoryOnce() {
        Block block = statement.allocate(MB);
        statement.allocate(10);
        statement.free(block);
        statement.free(block);
        assertEquals(10, budget.used());
    }

    @Test
    void accessBeyondABlockFails() {
        Block block = statement.allocate(16);
        block.putLong(8, 42);
        assertEquals(42, block.getLong(8));
        assertThrows(IndexOutOfBoundsException.class, () -> block.getLong(9));
        assertThrows(IndexOutOfBoundsException.class, () -> block.putInt(-1, 0));
        assertThrows(IndexOutOfBoundsException.class, () -> block.read(8, new long[2], 0, 2));
        assertThrows(IndexOutOfBoundsException.class, () -> block.write(0, new byte[4], 2, 4));
    }
}
