package io.skein.core.storage.durable;

import io.skein.core.error.SqlState;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.zip.CRC32C;

/**
 * What every file of a database begins with: a mark, the version of the format, a salt, and their checksum. The upper half
 * of the salt is random. From version 2 on, the lower half is the checksum of the name that the file was made under.
 */
public record FileHeader(int version, long salt) {
    public static final int BYTES = 24;

    /** The version that this release writes. It reads this one and all before it. */
    public static final int FORMAT_VERSION = 2;

    private static final long MARK =
            ByteBuffer.wrap("SkeinDB\n".getBytes(StandardCharsets.US_ASCII)).getLong();

    /** Whose a file is, going by its first bytes. */
    public enum Origin {
        OURS,
        /** It has too much of a header to be another program's, but the header is not sound. */
        DAMAGED,
        FOREIGN
    }

    /** Begins a new file with a header that belongs to its name. */
    public static FileHeader write(DiskFile file, String name) throws IOException {
        FileHeader header = forName(name);
        file.write(0, header.toBytes(), 0, BYTES);
        return header;
    }

    /** Tells our file from another program's, and from a copy of one of ours under a name that we did not give it. */
    public static Origin originOf(Disk disk, String name) throws IOException {
        byte[] bytes = disk.readStart(name, BYTES + 1);
        if (bytes.length < BYTES) {
            return Origin.FOREIGN;
        }
        FileHeader header = parse(bytes);
        byte[] sound = header.toBytes();
        boolean marked = Arrays.equals(bytes, 0, Long.BYTES, sound, 0, Long.BYTES);
        boolean sealed = Arrays.equals(bytes, Long.BYTES, BYTES, sound, Long.BYTES, BYTES);
        if (marked && sealed) {
            boolean named = header.version != FORMAT_VERSION
                    || header.belongsTo(name)
                    || header.belongsTo(name + EmptiedFile.SUFFIX);
            return named ? Origin.OURS : Origin.FOREIGN;
        }
        boolean wiped = Arrays.equals(bytes, 0, BYTES, new byte[BYTES], 0, BYTES);
        return bytes.length > BYTES && (marked || sealed || wiped) ? Origin.DAMAGED : Origin.FOREIGN;
    }

    /** Whether a file is sure to be ours, and so may be deleted. One that cannot be read is not. */
    public static boolean isOurs(Disk disk, String name) {
        try {
            return originOf(disk, name) == Origin.OURS;
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Checks a file's header. */
    public static FileHeader read(Disk disk, String name) throws IOException {
        byte[] bytes = disk.readStart(name, BYTES);
        if (bytes.length < BYTES) {
            throw disk.damage(name, "it is too short");
        }
        if (ByteBuffer.wrap(bytes).getLong() != MARK) {
            throw disk.damage(name, "it does not begin as a file of Skein does");
        }
        FileHeader header = parse(bytes);
        if (header.version > FORMAT_VERSION) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error(
                    "file \"%s\" has format version %d, but this release of Skein reads only up to version %d",
                    disk.describe(name), header.version, FORMAT_VERSION);
        }
        if (!Arrays.equals(bytes, header.toBytes())) {
            throw disk.damage(name, "its header fails its checksum");
        }
        return header;
    }

    /** The CRC-32C of some bytes. */
    public static int checksum(byte[] data, int start, int length) {
        CRC32C checksum = new CRC32C();
        checksum.update(data, start, length);
        return (int) checksum.getValue();
    }

    static FileHeader forName(String name) {
        long random = new SplittableRandom().nextLong() << Integer.SIZE;
        return new FileHeader(FORMAT_VERSION, random | Integer.toUnsignedLong(checksum(name)));
    }

    boolean belongsTo(String name) {
        return version > 1 && (int) salt == checksum(name);
    }

    byte[] toBytes() {
        ByteBuffer bytes =
                ByteBuffer.allocate(BYTES).putLong(MARK).putInt(version).putLong(salt);
        return bytes.putInt(checksum(bytes.array(), 0, bytes.position())).array();
    }

    private static FileHeader parse(byte[] bytes) {
        ByteBuffer fields = ByteBuffer.wrap(bytes).position(Long.BYTES);
        return new FileHeader(fields.getInt(), fields.getLong());
    }

    private static int checksum(String name) {
        byte[] bytes = name.getBytes(StandardCharsets.UTF_8);
        return checksum(bytes, 0, bytes.length);
    }
}
