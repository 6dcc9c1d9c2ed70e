package io.skein.exec.source.file;

import io.skein.core.error.SqlState;
import io.skein.core.host.PrivateFiles;
import io.skein.core.storage.durable.LocalDisk;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** A folder, private to its owner, that appears whole or not at all. It is filled under a hidden name beside its place, which must be free or empty. */
public final class DraftFolder implements AutoCloseable {
    private final String name;
    private final Path target;
    private final Path path;

    public DraftFolder(String name, Path target) {
        String[] present = target.toFile().list();
        if (present == null ? Files.exists(target) : present.length > 0) {
            throw SqlState.DUPLICATE_FILE.error("\"%s\" exists, and is not an empty directory", name);
        }
        this.name = name;
        this.target = target;
        try {
            this.path = Files.createDirectory(target.resolveSibling(".skein-draft-" + UUID.randomUUID()));
            PrivateFiles.restrict(path);
        } catch (IOException failure) {
            throw FileErrors.notOpened(name, "writing", Files.isDirectory(target.resolveSibling(".")));
        }
    }

    public String name() {
        return name;
    }

    public Path path() {
        return path;
    }

    public void publish() {
        try {
            for (Path each : contents()) {
                if (Files.isDirectory(each)) {
                    new LocalDisk(each).syncNames();
                } else {
                    try (RandomAccessFile file = new RandomAccessFile(each.toFile(), "rw")) {
                        file.getFD().sync();
                    }
                }
            }
            Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
            new LocalDisk(target).syncOwnName();
        } catch (IOException failure) {
            throw FileErrors.failed("write", name, failure);
        }
    }

    /** Removes it, unless it was published. */
    @Override
    public void close() {
        try {
            for (Path each : Files.exists(path) ? contents() : List.<Path>of()) {
                Files.delete(each);
            }
        } catch (IOException failure) {
            throw FileErrors.failed("remove the draft of", name, failure);
        }
    }

    /** Each folder comes after what it holds. */
    private List<Path> contents() throws IOException {
        try (Stream<Path> all = Files.walk(path)) {
            return all.sorted(Comparator.reverseOrder()).toList();
        }
    }
}
