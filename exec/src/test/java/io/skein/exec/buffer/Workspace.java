package io.skein.exec.buffer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.MemoryBudget;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Memory and a directory for one test, both of which must be empty when it is closed. */
public final class Workspace implements AutoCloseable {
    private final MemoryBudget budget = new MemoryBudget("memory_limit", 1L << 30);
    private final MemoryAccount memory = budget.openAccount();
    private final Path directory;

    public Workspace() {
        try {
            directory = Files.createTempDirectory("skein-test-");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public MemoryAccount memory(long cap) {
        return memory.child(cap);
    }

    public Path directory() {
        return directory;
    }

    @Override
    public void close() throws IOException {
        assertEquals(0, budget.used(), "bytes that were not freed");
        budget.trim();
        Files.delete(directory);
    }
}
