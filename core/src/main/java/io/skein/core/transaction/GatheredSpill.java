package io.skein.core.transaction;

import io.skein.core.memory.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Gathers the new images of a load, and lets its database move them out of memory once they are worth a file. The groups
 * of a narrow table would each make a tiny one. Any thread may add images, and none may free them until all have finished.
 */
public final class GatheredSpill {
    private static final long OFFERED_BYTES = 4 << 20;

    private final Store database;
    private List<Block> gathered = new ArrayList<>();
    private long bytes;

    public GatheredSpill(Store database) {
        this.database = database;
    }

    public void add(Stream<Block> images) {
        List<Block> offered = gather(images.toList());
        if (!offered.isEmpty()) {
            database.spillIfShort(offered.stream());
        }
    }

    private synchronized List<Block> gather(List<Block> images) {
        gathered.addAll(images);
        bytes += images.stream().mapToLong(Block::size).sum();
        if (bytes < OFFERED_BYTES) {
            return List.of();
        }
        List<Block> full = gathered;
        gathered = new ArrayList<>();
        bytes = 0;
        return full;
    }
}
