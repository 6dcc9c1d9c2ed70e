package io.skein.core.storage.durable;

import io.skein.core.error.SqlError;
import io.skein.core.memory.MappedFile;
import java.io.IOException;
import java.nio.ByteBuffer;

/** One data file that is mapped. */
final class DataFile implements MappedFile.Source {
    final long number;
    final String name;
    final MappedFile mapping;

    /** Whether the checkpoint or the log may name it. */
    volatile boolean named;

    private final Disk disk;
    private final Runnable whenUnused;

    DataFile(Disk disk, long number, ByteBuffer bytes, Runnable whenUnused) {
        this.disk = disk;
        this.number = number;
        this.name = DataFiles.NAMES.name(number);
        this.whenUnused = whenUnused;
        this.mapping = new MappedFile(bytes, this);
    }

    static DataFile of(MappedFile mapping) {
        return (DataFile) mapping.source();
    }

    static SqlError damageTo(Disk disk, String name) {
        return disk.damage(name, "stored data is cut short or fails its checksum");
    }

    @Override
    public boolean isShorterThan(long bytes) {
        try {
            return disk.size(name) < bytes;
        } catch (IOException deletedOrMoved) {
            // The mapping outlives the name.
            return false;
        }
    }

    @Override
    public SqlError damage() {
        return damageTo(disk, name);
    }

    @Override
    public void noteUnused() {
        whenUnused.run();
    }
}
