package io.skein.core.storage.durable;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The header of one piece of a record.
 *
 * @param synced how many bytes of the file were known to be on the disk when this was written
 * @param checksum of the piece
 */
record Frame(int length, boolean last, long synced, int checksum) {
    static final int BYTES = 20;

    private static final int CHECKED_BYTES = BYTES - Integer.BYTES;

    /** The header at the start of the bytes, or null if it is not one that was written at this place of this file. */
    static @Nullable Frame read(byte[] bytes, int start, long salt, long position) {
        ByteBuffer header = ByteBuffer.wrap(bytes, start, BYTES);
        int word = header.getInt();
        Frame frame = new Frame(word >>> 1, (word & 1) != 0, header.getLong(), header.getInt());
        boolean plausible = frame.length <= RecordWriter.PIECE_BYTES && frame.synced > 0 && frame.synced <= position;
        return plausible && header.getInt() == seal(bytes, start, salt, position) ? frame : null;
    }

    void write(byte[] bytes, long salt, long position) {
        ByteBuffer header = ByteBuffer.wrap(bytes)
                .putInt(length << 1 | (last ? 1 : 0))
                .putLong(synced)
                .putInt(checksum);
        header.putInt(seal(bytes, 0, salt, position));
    }

    /** Salt and place are part of it, so that users' data inside a record cannot pass for a frame. */
    private static int seal(byte[] bytes, int start, long salt, long position) {
        return FileHeader.checksum(bytes, start, CHECKED_BYTES) ^ Long.hashCode(salt + position);
    }
}
