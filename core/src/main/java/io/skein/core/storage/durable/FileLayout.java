package io.skein.core.storage.durable;

import io.skein.core.memory.Block;
import io.skein.core.memory.MappedFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Decides which images share a data file, and which files are rewritten. Each file is a mapping, so there must be few. But
 * space comes back only when a whole file goes, so a file should hold one table or index, and little of the database.
 *
 * @param smallBytes files below this size are merged. It grows with the database, which thus has about a thousand at most.
 */
record FileLayout(long smallBytes) {
    private static final int TOLERATED_SMALL_FILES = 16;

    /** For a database that stores so many bytes. */
    static FileLayout of(long bytes) {
        long usual = Math.min(Math.max(bytes / 32, 1 << 20), 8 << 20);
        return new FileLayout(Math.min(Math.max(usual, bytes / 1024), 64 << 20));
    }

    static long bytesOf(List<Block> images) {
        return images.stream().mapToLong(Block::size).sum();
    }

    /** Turns the images of each table or index into those of each file. Small tables and indexes share files. */
    List<List<Block>> arrange(List<List<Block>> byOwner) {
        List<List<Block>> files = new ArrayList<>();
        List<Block> shared = new ArrayList<>();
        for (List<Block> images : byOwner) {
            if (bytesOf(images) < smallBytes) {
                shared.addAll(images);
            } else {
                cut(images, files);
            }
        }
        cut(shared, files);
        return files;
    }

    boolean hasManySmall(Collection<MappedFile> files) {
        return countSmall(files) > 2 * TOLERATED_SMALL_FILES;
    }

    /** The files that are mostly waste, and small ones if there are many, as far as copying so many bytes allows. */
    Set<MappedFile> chooseForRewriting(Collection<MappedFile> files, long mostBytes) {
        // Other threads free images meanwhile, so the sizes are read once.
        record Candidate(MappedFile file, long liveBytes) {}
        List<Candidate> ascending = files.stream()
                .map(file -> new Candidate(file, file.liveBytes()))
                .sorted(Comparator.comparingLong(Candidate::liveBytes))
                .toList();
        long small = countSmall(files);
        Set<MappedFile> chosen = new HashSet<>();
        long bytes = 0;
        for (Candidate next : ascending) {
            // Beyond the few that must go, a file joins only as much again, so that no byte is copied over and over.
            boolean merges = small > TOLERATED_SMALL_FILES
                    && next.file.size() < smallBytes
                    && (small - chosen.size() > TOLERATED_SMALL_FILES / 2 || next.liveBytes <= bytes);
            boolean wasteful = next.liveBytes < next.file.size() / 2;
            if ((merges || wasteful) && bytes + next.liveBytes <= mostBytes && !next.file.isCutShort()) {
                chosen.add(next.file);
                bytes += next.liveBytes;
            }
        }
        return chosen;
    }

    private long countSmall(Collection<MappedFile> files) {
        return files.stream().filter(file -> file.size() < smallBytes).count();
    }

    private void cut(List<Block> images, List<List<Block>> files) {
        long left = bytesOf(images);
        long bytes = 0;
        int from = 0;
        for (int to = 1; to <= images.size(); to++) {
            bytes += images.get(to - 1).size();
            if (to == images.size() || (bytes >= 4 * smallBytes && left - bytes >= smallBytes)) {
                files.add(images.subList(from, to));
                left -= bytes;
                bytes = 0;
                from = to;
            }
        }
    }
}
