package io.skein.core.disk;

import io.skein.core.memory.Block;
import io.skein.core.memory.MappedFile;
import io.skein.core.memory.MemoryAccount;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.CRC32C;

/**
 * The immutable files that hold images: column chunks and index segments. Storing an image moves its block from memory
 * to the mapped file, so its readers notice nothing.
 */
public final class DataFiles {
    private static final NumberedFiles NAMES = new NumberedFiles("data-");

    /** A file is deleted or rewritten whole, so it should not be much larger. */
    private static final int TARGET_BYTES = 256 << 20;

    private static final int BUFFER_BYTES = 1 << 18;

    private final Disk disk;
    private final MemoryAccount memory;
    private final Set<Long> existing = new HashSet<>();
    private final Map<Long, MappedFile> byNumber = new HashMap<>();
    private final Map<MappedFile, Long> numbers = new HashMap<>();
    private long lastNumber;

    /** For the images of this account. */
    public DataFiles(Disk disk, MemoryAccount memory) throws IOException {
        this.disk = disk;
        this.memory = memory;
        for (long number : NAMES.list(disk)) {
            existing.add(number);
            lastNumber = number;
        }
    }

    /** Whether the directory had any when it was opened. */
    public synchronized boolean foundAny() {
        return !existing.isEmpty();
    }

    /** Whether an image is in memory, or in a file that is mostly waste by now. */
    public static boolean needsStoring(Block image) {
        MappedFile.Extent extent = image.extent();
        return extent == null || extent.file().liveBytes() < extent.file().size() / 2;
    }

    /**
     * Writes images to new files, durably.
     *
     * @param retire takes what frees each image's former place, to be run when no one can be reading there
     */
    public void store(List<Block> images, Consumer<Runnable> retire) {
        int from = 0;
        while (from < images.size()) {
            int to = from;
            for (long bytes = 0; to < images.size() && bytes < TARGET_BYTES; to++) {
                bytes += images.get(to).size();
            }
            storeInOneFile(images.subList(from, to), retire);
            from = to;
        }
    }

    /** The files that no image lies in any more. */
    public synchronized List<MappedFile> unused() {
        return numbers.keySet().stream().filter(file -> file.liveBytes() == 0).toList();
    }

    /** Deletes unused files that neither the checkpoint nor the log names. */
    public void delete(List<MappedFile> files) throws IOException {
        for (MappedFile file : files) {
            long number = forget(file);
            file.unmap();
            disk.delete(NAMES.name(number));
        }
    }

    /** After recovery: deletes the files that it did not come across, which a crash left behind. */
    public synchronized void deleteOrphans() throws IOException {
        for (long number : existing) {
            if (!byNumber.containsKey(number)) {
                disk.delete(NAMES.name(number));
            }
        }
        existing.clear();
    }

    /** Unmaps all files. No one may be reading. */
    public synchronized void close() {
        numbers.keySet().forEach(MappedFile::unmap);
        numbers.clear();
        byNumber.clear();
    }

    synchronized long numberOf(MappedFile file) {
        return Objects.requireNonNull(numbers.get(file));
    }

    /** During recovery: the file that a record names. */
    synchronized MappedFile open(long number) {
        MappedFile known = byNumber.get(number);
        if (known != null) {
            return known;
        }
        String name = NAMES.name(number);
        if (!existing.contains(number)) {
            throw disk.damage(name, "it is missing");
        }
        try (DiskFile file = disk.open(name)) {
            FileHeader.read(disk, name, file);
            return remember(number, map(name));
        } catch (IOException e) {
            throw disk.failure(name, e);
        }
    }

    private void storeInOneFile(List<Block> images, Consumer<Runnable> retire) {
        long number = nextNumber();
        String name = NAMES.name(number);
        int[] offsets = new int[images.size()];
        int[] checksums = new int[images.size()];
        MappedFile mapped;
        try {
            write(name, images, offsets, checksums);
            mapped = map(name);
        } catch (IOException e) {
            disk.discard(name, e);
            throw disk.failure(name, e);
        }
        List<Runnable> formerPlaces = new ArrayList<>();
        // Under the monitor, so that the file is never seen as unused before its images have arrived.
        synchronized (this) {
            remember(number, mapped);
            for (int i = 0; i < offsets.length; i++) {
                Block image = images.get(i);
                MappedFile.Extent extent = new MappedFile.Extent(mapped, offsets[i], (int) image.size(), checksums[i]);
                formerPlaces.add(memory.relocate(image, extent));
            }
        }
        retire.accept(() -> formerPlaces.forEach(Runnable::run));
    }

    private void write(String name, List<Block> images, int[] offsets, int[] checksums) throws IOException {
        byte[] buffer = new byte[BUFFER_BYTES];
        try (DiskFile file = disk.open(name)) {
            FileHeader.write(file);
            long position = FileHeader.BYTES;
            for (int i = 0; i < offsets.length; i++) {
                position = (position + Long.BYTES - 1) & -Long.BYTES;
                offsets[i] = Math.toIntExact(position);
                checksums[i] = write(images.get(i), file, position, buffer);
                position += images.get(i).size();
            }
            file.sync();
        }
        disk.syncNames();
    }

    /** Returns the checksum. An image from another file keeps the one it had, so that copying cannot hide damage. */
    private static int write(Block image, DiskFile file, long position, byte[] buffer) throws IOException {
        CRC32C checksum = new CRC32C();
        for (long done = 0; done < image.size(); done += buffer.length) {
            int length = (int) Math.min(buffer.length, image.size() - done);
            image.read(done, buffer, 0, length);
            checksum.update(buffer, 0, length);
            file.write(position + done, buffer, 0, length);
        }
        MappedFile.Extent former = image.extent();
        return former == null ? (int) checksum.getValue() : former.checksum();
    }

    private MappedFile map(String name) throws IOException {
        return new MappedFile(
                disk.map(name), () -> disk.damage(name, "stored data is cut short or fails its checksum"));
    }

    private synchronized long nextNumber() {
        return ++lastNumber;
    }

    private MappedFile remember(long number, MappedFile file) {
        byNumber.put(number, file);
        numbers.put(file, number);
        return file;
    }

    private synchronized long forget(MappedFile file) {
        long number = Objects.requireNonNull(numbers.remove(file));
        byNumber.remove(number);
        return number;
    }
}
