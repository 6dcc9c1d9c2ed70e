package io.skein.exec.session;

import io.skein.core.storage.durable.DirectoryLock;
import io.skein.core.storage.durable.Disk;
import io.skein.core.storage.durable.DiskFile;
import io.skein.core.storage.durable.LocalDisk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.MappedByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;

/** A directory that can be made to fail, and that knows what a loss of power would leave of it. */
final class FaultyDisk implements Disk {
    private final Path directory;
    private final LocalDisk disk;
    private final Map<String, Contents> names = new HashMap<>();
    private Map<String, Contents> syncedNames = new HashMap<>();
    private volatile Fault fault = (operation, name) -> {};
    private final AtomicInteger syncs = new AtomicInteger();
    private long capacity = Long.MAX_VALUE;

    /** Runs before each operation that changes the disk. */
    interface Fault {
        void before(String operation, String name) throws IOException;
    }

    private static final class Contents {
        /** It has room beyond the length, so that appending need not copy it. */
        byte[] current = {};

        int length;
        byte[] synced = {};

        byte[] copy() {
            return Arrays.copyOf(current, length);
        }
    }

    FaultyDisk(Path directory) {
        this.directory = directory;
        this.disk = new LocalDisk(directory);
        try {
            for (String name : Files.isDirectory(directory) ? disk.list() : List.<String>of()) {
                Contents contents = new Contents();
                contents.current = Files.readAllBytes(directory.resolve(name));
                contents.length = contents.current.length;
                contents.synced = contents.copy();
                names.put(name, contents);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        names.remove(DirectoryLock.FILE);
        syncedNames.putAll(names);
    }

    void inject(Fault next) {
        fault = next;
    }

    /** Lets the files take no more than so many bytes together. */
    synchronized void limitTo(long bytes) {
        capacity = bytes;
    }

    synchronized long usedBytes() {
        return names.values().stream().mapToLong(file -> file.length).sum();
    }

    int syncs() {
        return syncs.get();
    }

    /** Writes what a loss of power might leave: all that was synced, and any sectors of the rest. */
    synchronized Path losePower(Path target, Random random) throws IOException {
        Files.createDirectories(target);
        for (Map.Entry<String, Contents> file : (random.nextBoolean() ? names : syncedNames).entrySet()) {
            byte[] synced = file.getValue().synced;
            byte[] current = file.getValue().copy();
            int extra = Math.max(0, current.length - synced.length);
            byte[] left =
                    Arrays.copyOf(synced, synced.length + (random.nextBoolean() ? extra : random.nextInt(extra + 1)));
            for (int at = 0; at < Math.min(left.length, current.length); at += 512) {
                if (random.nextInt(4) > 0) {
                    System.arraycopy(current, at, left, at, Math.min(512, Math.min(left.length, current.length) - at));
                }
            }
            Files.write(target.resolve(file.getKey()), left);
        }
        return target;
    }

    @Override
    public String describe(String name) {
        return disk.describe(name);
    }

    @Override
    public List<String> list() throws IOException {
        return disk.list();
    }

    @Override
    public synchronized DiskFile create(String name) throws IOException {
        fault.before("create", name);
        DiskFile file = disk.create(name);
        names.put(name, new Contents());
        return new TrackedFile(name, file, names.get(name));
    }

    @Override
    public synchronized DiskFile open(String name) throws IOException {
        return new TrackedFile(name, disk.open(name), names.get(name));
    }

    @Override
    public byte[] readStart(String name, int length) throws IOException {
        return disk.readStart(name, length);
    }

    @Override
    public long size(String name) throws IOException {
        return disk.size(name);
    }

    @Override
    public synchronized long freeBytes() {
        return Math.max(0, capacity - usedBytes());
    }

    @Override
    public void makePrivate(List<String> files) throws IOException {
        disk.makePrivate(files);
    }

    @Override
    public void syncOwnName() throws IOException {
        fault.before("syncOwnName", "");
    }

    @Override
    public MappedByteBuffer map(String name) throws IOException {
        return disk.map(name);
    }

    @Override
    public synchronized void rename(String from, String to) throws IOException {
        fault.before("rename", from);
        disk.rename(from, to);
        names.put(to, names.remove(from));
    }

    @Override
    public synchronized void delete(String name) throws IOException {
        fault.before("delete", name);
        disk.delete(name);
        names.remove(name);
    }

    @Override
    public synchronized void syncNames() throws IOException {
        fault.before("syncNames", "");
        syncedNames = new HashMap<>(names);
    }

    private final class TrackedFile implements DiskFile {
        private final String name;
        private final DiskFile file;
        private final Contents contents;

        TrackedFile(String name, DiskFile file, Contents contents) {
            this.name = name;
            this.file = file;
            this.contents = contents;
        }

        @Override
        public long size() throws IOException {
            return file.size();
        }

        @Override
        public void read(long position, byte[] to, int start, int length) throws IOException {
            file.read(position, to, start, length);
        }

        /** In two halves, so that a fault can leave a part. */
        @Override
        public void write(long position, byte[] from, int start, int length) throws IOException {
            writePart(position, from, start, length / 2);
            fault.before("write", name);
            writePart(position + length / 2, from, start + length / 2, length - length / 2);
        }

        @Override
        public void truncate(long size) throws IOException {
            fault.before("truncate", name);
            synchronized (FaultyDisk.this) {
                file.truncate(size);
                contents.current = Arrays.copyOf(contents.current, (int) size);
                contents.length = (int) size;
            }
        }

        @Override
        public void sync() throws IOException {
            byte[] written;
            synchronized (FaultyDisk.this) {
                written = contents.copy();
            }
            fault.before("sync", name);
            synchronized (FaultyDisk.this) {
                contents.synced = written;
            }
            syncs.incrementAndGet();
        }

        @Override
        public void close() throws IOException {
            file.close();
        }

        private void writePart(long position, byte[] from, int start, int length) throws IOException {
            synchronized (FaultyDisk.this) {
                int end = (int) position + length;
                if (end - contents.length > freeBytes()) {
                    throw new IOException("No space left on device");
                }
                file.write(position, from, start, length);
                if (end > contents.current.length) {
                    contents.current = Arrays.copyOf(contents.current, 2 * end);
                }
                contents.length = Math.max(contents.length, end);
                System.arraycopy(from, start, contents.current, (int) position, length);
            }
        }
    }
}
