package io.skein.core.storage.durable;

import io.skein.core.memory.Block;
import io.skein.core.memory.MappedFile;
import io.skein.core.memory.MemoryAccount;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Opens data files as the checkpoint and the log name them, and in the end deletes those that neither has named. */
public final class DataFileRecovery {
    private final Disk disk;
    private final DataFiles dataFiles;
    private final MemoryAccount memory;
    private final long[] taken;
    private final Map<Long, DataFile> opened = new HashMap<>();

    /** The commit as of which each emptied file was emptied. */
    private final Map<DataFile, Long> emptiedAt = new HashMap<>();

    /** Those too small to be worth a mapping. An earlier release may have left more than a process can map. */
    private final Set<Long> readIntoMemory = new HashSet<>();

    public DataFileRecovery(Disk disk, DataFiles dataFiles, MemoryAccount memory) throws IOException {
        this.disk = disk;
        this.dataFiles = dataFiles;
        this.memory = memory;
        this.taken = DataFiles.NAMES.taken(disk);
    }

    /** Whether an image lay in a file that has been emptied. */
    public boolean isLost(Block image) {
        MappedFile.Extent extent = image.extent();
        return extent != null && emptiedAt.containsKey(DataFile.of(extent.file()));
    }

    /** Called when the log has been replayed up to a commit, and the images that are lost have been freed. */
    public void finish(long commit) throws IOException {
        for (Map.Entry<DataFile, Long> emptied : emptiedAt.entrySet()) {
            DataFile file = emptied.getKey();
            if (emptied.getValue() > commit || !file.mapping.isUnused()) {
                throw disk.damage(file.name, "it was emptied, but the log lacks the commit that removed its rows");
            }
            dataFiles.noteObsolete(file.number);
        }
        readIntoMemory.forEach(dataFiles::noteObsolete);
    }

    public void deleteUnnamed() throws IOException {
        for (long number : taken) {
            if (!opened.containsKey(number) && !readIntoMemory.contains(number)) {
                DataFiles.NAMES.deleteIfOurs(disk, number);
            }
        }
    }

    /** The image that a record names. */
    Block image(long number, int offset, int length, int checksum) {
        String name = DataFiles.NAMES.name(number);
        try {
            if (!opened.containsKey(number) && !readIntoMemory.contains(number)) {
                open(number, name);
            }
            DataFile file = opened.get(number);
            if (file == null) {
                return read(name, offset, length, checksum);
            }
            // An empty image does not have this checksum, so one of an emptied file can never be read.
            return emptiedAt.containsKey(file)
                    ? file.mapping.block(0, 0, 1)
                    : file.mapping.block(offset, length, checksum);
        } catch (IOException e) {
            throw disk.failure(name, e);
        }
    }

    private void open(long number, String name) throws IOException {
        if (Arrays.binarySearch(taken, number) < 0) {
            throw disk.damage(name, "it is missing");
        }
        if (FileHeader.read(disk, name).belongsTo(name + EmptiedFile.SUFFIX)) {
            DataFile emptied = new DataFile(disk, number, ByteBuffer.allocateDirect(0), () -> {});
            emptiedAt.put(emptied, EmptiedFile.readCommit(disk, name));
            opened.put(number, emptied);
        } else if (dataFiles.isWorthAFile(disk.size(name))) {
            opened.put(number, dataFiles.mapNamed(number));
        } else {
            readIntoMemory.add(number);
        }
    }

    private Block read(String name, int offset, int length, int checksum) throws IOException {
        try (DiskFile file = disk.open(name)) {
            if (offset < 0 || length < 0 || length > file.size() - offset) {
                throw DataFile.damageTo(disk, name);
            }
            byte[] bytes = new byte[length];
            file.read(offset, bytes, 0, length);
            if (FileHeader.checksum(bytes, 0, length) != checksum) {
                throw DataFile.damageTo(disk, name);
            }
            Block image = memory.allocate(length);
            image.write(0, bytes, 0, length);
            return image;
        }
    }
}
