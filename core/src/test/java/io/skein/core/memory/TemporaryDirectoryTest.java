package io.skein.core.memory;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemporaryDirectoryTest {
    private static final long NO_PROCESS = 999_999_999;

    @Test
    void onlyAFileThatADeadProcessOfOursNamedIsAnOrphan(@TempDir Path path) throws IOException {
        TemporaryDirectory directory = new TemporaryDirectory(path);
        Path living = directory.createFile();
        Path dead = Files.createFile(path.resolve(TemporaryDirectory.newName(NO_PROCESS)));
        Path alike = Files.createFile(
                path.resolve(TemporaryDirectory.newName(NO_PROCESS).replace(".spill", "0.spill")));
        directory.removeOrphans();
        assertTrue(Files.exists(living));
        assertTrue(Files.exists(alike));
        assertFalse(Files.exists(dead));
    }
}
