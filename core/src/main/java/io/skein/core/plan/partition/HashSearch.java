package io.skein.core.plan.partition;

import io.skein.core.catalog.BoundMap;
import io.skein.core.catalog.Partitions;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds hash partitions. It serves one thread at a time. */
final class HashSearch {
    private final ByteBuffer bound = ByteBuffer.allocate(2 * Integer.BYTES);

    /** The partition that holds a key. */
    BoundMap.@Nullable Entry find(Partitions partitions, byte[] key, int start, int end) {
        long hash = hash(key, start, end);
        for (int modulus : partitions.moduli()) {
            BoundMap.Entry entry = find(partitions, modulus, (int) (hash % modulus));
            if (entry != null) {
                return entry;
            }
        }
        return null;
    }

    /** The partition that has this very bound. */
    BoundMap.@Nullable Entry find(Partitions partitions, int modulus, int remainder) {
        byte[] key = bound.putInt(0, modulus).putInt(Integer.BYTES, remainder).array();
        BoundMap.Entry entry = partitions.bounds().atOrAfter(key);
        return entry != null && Arrays.equals(entry.from(), key) ? entry : null;
    }

    /** FNV-1a, with its high bits mixed into the low ones. Stored rows lie where this put them, so it is a file format. */
    private static long hash(byte[] key, int start, int end) {
        long hash = 0xCBF29CE484222325L;
        for (int at = start; at < end; at++) {
            hash = (hash ^ (key[at] & 0xFF)) * 0x100000001B3L;
        }
        hash = (hash ^ (hash >>> 32)) * 0x9E3779B97F4A7C15L;
        return (hash ^ (hash >>> 29)) >>> 1;
    }
}
