package io.skein.core.storage.index;

import io.skein.core.memory.Arena;
import io.skein.core.memory.Block;

/** A Bloom filter in an arena, which spares most searches of a list for a key that it lacks. */
final class KeySieve {
    /** With two bits set for each key, about one absent key in fifty passes when the sieve is full. */
    private static final int KEYS_PER_WORD = 4;

    private final Block page;
    private final long offset;
    private final int mask;

    /** An empty sieve for a number of keys that is a power of two. */
    KeySieve(Arena arena, int keys) {
        int words = keys / KEYS_PER_WORD;
        long reference = arena.allocate(words * Long.BYTES);
        this.page = arena.page(reference);
        this.offset = Arena.offset(reference);
        this.mask = words - 1;
        page.fill(offset, (long) words * Long.BYTES, (byte) 0);
    }

    void add(long hash) {
        page.putLong(wordOf(hash), page.getLong(wordOf(hash)) | bitsOf(hash));
    }

    boolean mayHave(long hash) {
        return (~page.getLong(wordOf(hash)) & bitsOf(hash)) == 0;
    }

    private long wordOf(long hash) {
        return offset + (hash & mask) * Long.BYTES;
    }

    private static long bitsOf(long hash) {
        return 1L << (hash >>> 58) | 1L << (hash >>> 52 & 63);
    }
}
