package io.skein.core.disk;

import io.skein.core.error.SqlState;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import java.util.zip.CRC32C;

/** What every file of a database begins with: a mark, the version of the format, a random salt, and their checksum. */
public record FileHeader(int version, long salt) {
    public static final int BYTES = 24;

    /** The version that this release writes. It reads this one and all before it. */
    public static final int FORMAT_VERSION = 2;

    private static final long MARK =
            ByteBuffer.wrap("SkeinDB\n".getBytes(StandardCharsets.US_ASCII)).getLong();

    /** Empties a file and writes a header. Returns the salt. */
    public static long write(DiskFile file) throws IOException {
        long salt = new SplittableRandom().nextLong();
        ByteBuffer header =
                ByteBuffer.allocate(BYTES).putLong(MARK).putInt(FORMAT_VERSION).putLong(salt);
        header.putInt(checksum(header.array(), 0, header.position()));
        file.truncate(0);
        file.write(0, header.array(), 0, BYTES);
        return salt;
    }

    /** Checks a file's header. */
    public static FileHeader read(Disk disk, String name, DiskFile file) throws IOException {
        if (file.size() < BYTES) {
            throw disk.damage(name, "it is too short");
        }
        ByteBuffer header = ByteBuffer.allocate(BYTES);
        file.read(0, header.array(), 0, BYTES);
        if (header.getLong() != MARK) {
            throw disk.damage(name, "it does not begin as a file of Skein does");
        }
        int version = header.getInt();
        if (version > FORMAT_VERSION) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error(
                    "file \"%s\" has format version %d, but this release of Skein reads only up to version %d",
                    disk.describe(name), version, FORMAT_VERSION);
        }
        long salt = header.getLong();
        if (checksum(header.array(), 0, header.position()) != header.getInt()) {
            throw disk.damage(name, "its header fails its checksum");
        }
        return new FileHeader(version, salt);
    }

    /** The CRC-32C of some bytes. */
    public static int checksum(byte[] data, int start, int length) {
        CRC32C checksum = new CRC32C();
        checksum.update(data, start, length);
        return (int) checksum.getValue();
    }
}
