package io.skein.core.disk;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.MappedByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/** A directory of the file system. */
public final class LocalDisk implements Disk {
    private final Path directory;

    private interface ChannelUse<T> {
        T apply(FileChannel channel) throws IOException;
    }

    public LocalDisk(Path directory) {
        this.directory = directory;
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
    public DiskFile open(String name) throws IOException {
        return new LocalFile(new RandomAccessFile(directory.resolve(name).toFile(), "rw"));
    }

    @Override
    public MappedByteBuffer map(String name) throws IOException {
        return withChannel(
                directory.resolve(name), channel -> channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size()));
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
            withChannel(directory, channel -> {
                channel.force(true);
                return true;
            });
        } catch (AccessDeniedException e) {
            // Windows cannot open a directory, and makes changes to names last by itself.
            if (!System.getProperty("os.name", "").startsWith("Windows")) {
                throw e;
            }
        }
    }

    /** An interrupt closes a channel, so each use has its own, and starts again with the interrupt put aside. */
    private static <T> T withChannel(Path path, ChannelUse<T> use) throws IOException {
        boolean interrupted = false;
        try {
            while (true) {
                try (FileChannel channel = FileChannel.open(path)) {
                    return use.apply(channel);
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

    private record LocalFile(RandomAccessFile file) implements DiskFile {
        @Override
        public long size() throws IOException {
            return file.length();
        }

        @Override
        public void read(long position, byte[] to, int start, int length) throws IOException {
            file.seek(position);
            file.readFully(to, start, length);
        }

        @Override
        public void write(long position, byte[] from, int start, int length) throws IOException {
            file.seek(position);
            file.write(from, start, length);
        }

        @Override
        public void truncate(long size) throws IOException {
            file.setLength(size);
        }

        @Override
        public void sync() throws IOException {
            file.getFD().sync();
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }
}
