package io.skein.core.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemporaryDirectoryTest {
    private static final long NO_PROCESS = 999_999_999;
    private static final int PIECE = 50_000;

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

    @Test
    void manyTemporaryFilesShareFewDescriptorsAndKeepTheirBytesApart(@TempDir Path path) {
        MemoryAccount memory = MemoryBudget.lenient(MemoryLimit.own("limit", 1 << 20), new TemporaryDirectory(path))
                .openAccount();
        Set<Path> opened = new HashSet<>();
        memory.observedBy(new SpillObserver() {
            @Override
            public void closed(Path file, long bytes) {
                opened.add(file);
            }
        });
        Block block = memory.allocate(PIECE);
        List<TemporaryFile> files = Stream.generate(memory::newFile).limit(1000).toList();
        for (int piece = 0; piece < 5; piece++) {
            for (int i = 0; i < files.size(); i++) {
                block.fill(0, PIECE, (byte) (i + piece));
                files.get(i).append(block, 0, i % 50 < 2 ? PIECE : 10);
            }
        }
        for (int i = 0; i < files.size(); i++) {
            long length = files.get(i).size() / 5;
            for (int piece = 0; piece < 5; piece++) {
                files.get(i).read(piece * length, block, 0, length);
                assertEquals((byte) (i + piece), block.getByte(0));
                assertEquals((byte) (i + piece), block.getByte(length - 1));
            }
            files.get(i).close();
        }
        memory.clear();
        assertTrue(opened.size() < 128, opened.size() + " descriptors");
    }
}
