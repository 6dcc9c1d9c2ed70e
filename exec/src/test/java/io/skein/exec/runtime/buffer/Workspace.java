package io.skein.exec.runtime.buffer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.MemoryBudget;
import io.skein.core.memory.MemoryLimit;
import io.skein.core.memory.TemporaryDirectory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Memory and a directory for one test, both of which must be empty when it is closed. */
public final class Workspace implements AutoCloseable {
    private final MemoryBudget budget;
    private final MemoryAccount memory;
    private final Path directory;

    public Workspace() {
        try {
            directory = Files.createTempDirectory("skein-test-");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        budget = MemoryBudget.strict(
                MemoryLimit.own("memory_limit", 1L << 30), new TemporaryDirectory(directory), () -> false);
        memory = budget.openAccount();
    }

    public MemoryAccount memory(long cap) {
        return memory.child(cap);
    }

    @Override
    public void close() throws IOException {
        assertEquals(0, budget.held(), "bytes that were not freed");
        budget.trim();
        Files.delete(directory);
    }
}
