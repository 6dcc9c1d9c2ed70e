package io.skein.core.storage.durable;

import io.skein.core.error.SqlError;
import java.io.IOException;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A file that holds room on the disk. Freeing space takes some first, for the commit that drops a table and for the checkpoint
 * after it, and the reserve lends it when the disk is full.
 */
public final class SpaceReserve {
    public static final NumberedFiles NAMES = new NumberedFiles("reserve-");

    /** Enough for a few hundred commits that drop a table. A database that has less than this to free has no reserve. */
    private static final int LEAST_BYTES = 128 << 10;

    private static final int MOST_BYTES = 16 << 20;
    private static final int PIECE_BYTES = 16 << 10;

    private final Disk disk;
    private @Nullable String name;
    private volatile long size;
    private volatile long wanted;

    /** Who borrows. Each leaves something for those after it here, who free more for what they take. */
    public enum Borrower {
        CHECKPOINT(LEAST_BYTES / 2),
        DELETE(LEAST_BYTES / 4),
        DROP(FileHeader.BYTES);

        private final long bytesLeft;

        Borrower(long bytesLeft) {
            this.bytesLeft = bytesLeft;
        }
    }

    /** Takes over the reserve that the directory has, if any. */
    public SpaceReserve(Disk disk) throws IOException {
        this.disk = disk;
        long[] numbers = NAMES.ours(disk);
        if (numbers.length > 0) {
            name = NAMES.name(numbers[0]);
            size = disk.size(name);
        }
    }

    public long size() {
        return size;
    }

    /** Grows to suit a database of this size, as far as the disk allows. While the reserve is lent, this waits. */
    public void growFor(long databaseBytes) {
        long suitable = suitableFor(databaseBytes);
        if (size < Math.max(wanted, suitable)) {
            synchronized (this) {
                wanted = Math.max(wanted, suitable);
                resize(wanted);
            }
        }
    }

    /** Grows or shrinks to suit a database of this size. */
    public synchronized void fitTo(long databaseBytes) {
        wanted = suitableFor(databaseBytes);
        resize(wanted);
    }

    /** Runs work with the reserve's room, and takes back what the work leaves. */
    public synchronized void lend(Borrower borrower, Runnable work) {
        wanted = Math.max(wanted, size);
        resize(Math.min(size, borrower.bytesLeft));
        try {
            work.run();
        } finally {
            resize(wanted);
        }
    }

    private static long suitableFor(long databaseBytes) {
        return databaseBytes < 2 * LEAST_BYTES
                ? 0
                : Math.min(Math.max(Long.highestOneBit(databaseBytes / 16), LEAST_BYTES), MOST_BYTES);
    }

    private void resize(long bytes) {
        try {
            if (name != null && !FileHeader.isOurs(disk, name)) {
                name = null;
                size = 0;
            }
            if (bytes == 0 && name != null) {
                disk.delete(name);
                name = null;
                size = 0;
            } else if (bytes != size) {
                try (DiskFile file = disk.open(name == null ? create() : name)) {
                    setSize(file, bytes);
                }
            }
        } catch (IOException | SqlError full) {
            // It holds what it could get. The commit that finds no room reports the disk.
        }
    }

    private String create() throws IOException {
        NumberedFiles.Created created = NAMES.create(disk, 0);
        try (DiskFile file = created.file()) {
            FileHeader.write(file, created.name());
            file.sync();
        } catch (IOException e) {
            disk.discard(created.name(), e);
            throw e;
        }
        name = created.name();
        return name;
    }

    /** The bytes are random, since a file system that compresses would give zeros no room. */
    private void setSize(DiskFile file, long bytes) throws IOException {
        try {
            if (bytes < file.size()) {
                file.truncate(bytes);
            }
            byte[] piece = new byte[PIECE_BYTES];
            SplittableRandom random = new SplittableRandom();
            for (long at = file.size(); at < bytes; at += piece.length) {
                random.nextBytes(piece);
                file.write(at, piece, 0, (int) Math.min(piece.length, bytes - at));
            }
        } finally {
            size = file.size();
        }
    }
}
