package io.skein.core.storage.durable;

import io.skein.core.host.PrivateFiles;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.MappedByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A directory of the file system. */
public final class LocalDisk implements Disk {
    private final Path directory;

    private final boolean writable;

    public LocalDisk(Path directory) {
        this(directory, true);
    }

    /** @param writable if false, files are opened in a way that needs no right to write */
    public LocalDisk(Path directory, boolean writable) {
        this.directory = directory;
        this.writable = writable;
    }

    /** Makes a private directory if it is not there. Its name must last, or its commits would go with it. */
    static void createDirectory(Path directory) throws IOException {
        Path absolute = directory.toAbsolutePath();
        Path existing = absolute;
        while (existing != null && !Files.exists(existing)) {
            existing = existing.getParent();
        }
        PrivateFiles.createDirectories(absolute);
        for (Path made = absolute; made != null && !made.equals(existing); made = made.getParent()) {
            syncParentOf(made);
        }
    }

    @Override
    public String describe(String name) {
        return directory.resolve(name).toString();
    }

    @Override
    public List<String> list() throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    @Override
    public DiskFile create(String name) throws IOException {
        Path file = PrivateFiles.createFile(directory.resolve(name));
        try {
            return new LocalFile(file, true);
        } catch (IOException e) {
            discard(name, e);
            throw e;
        }
    }

    @Override
    public DiskFile open(String name) throws IOException {
        return new LocalFile(directory.resolve(name), writable);
    }

    @Override
    public byte[] readStart(String name, int length) throws IOException {
        Path file = directory.resolve(name);
        // Opening a pipe would wait for its writer.
        if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
            return new byte[0];
        }
        try (InputStream in = new FileInputStream(file.toFile())) {
            return in.readNBytes(length);
        }
    }

    @Override
    public long size(String name) throws IOException {
        return Files.size(directory.resolve(name));
    }

    @Override
    public long freeBytes() {
        // Some file systems have no size to report, and say that they have no room either.
        File volume = directory.toFile();
        return volume.getTotalSpace() == 0 ? Long.MAX_VALUE : volume.getUsableSpace();
    }

    @Override
    public void makePrivate(List<String> names) throws IOException {
        names.forEach(name -> PrivateFiles.restrict(directory.resolve(name)));
        Set<String> known = new HashSet<>(names);
        known.add(DirectoryLock.FILE);
        if (known.containsAll(list())) {
            PrivateFiles.restrict(directory);
        }
    }

    /** An interrupt closes a channel, so each try has its own, and starts with the interrupt put aside. */
    @Override
    public MappedByteBuffer map(String name) throws IOException {
        boolean interrupted = false;
        try {
            while (true) {
                try (FileChannel channel = FileChannel.open(directory.resolve(name))) {
                    return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
                } catch (ClosedByInterruptException e) {
                    interrupted |= Thread.interrupted();
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    @Override
    public void rename(String from, String to) throws IOException {
        Files.move(directory.resolve(from), directory.resolve(to), StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void delete(String name) throws IOException {
        Files.deleteIfExists(directory.resolve(name));
    }

    @Override
    public void syncNames() throws IOException {
        try {
            LocalFile.force(directory);
        } catch (AccessDeniedException e) {
            // Windows cannot open a directory, and makes changes to names last by itself.
            if (!System.getProperty("os.name", "").startsWith("Windows")) {
                throw e;
            }
        }
    }

    @Override
    public void syncOwnName() throws IOException {
        syncParentOf(directory.toAbsolutePath());
    }

    private static void syncParentOf(Path directory) throws IOException {
        Path parent = directory.getParent();
        // A parent that we may enter but not read cannot be opened for a sync.
        if (parent != null && Files.isReadable(parent)) {
            new LocalDisk(parent).syncNames();
        }
    }
}
