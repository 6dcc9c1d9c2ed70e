package io.skein.core.storage.index;

import io.skein.core.memory.Arena;
import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import org.jspecify.annotations.Nullable;

/** Takes entries one at a time, from one thread at a time, while any number read it without a lock. */
final class SkipList implements SortedEntries {
    private static final int LEVELS = 12;

    /** A shorter list is searched as quickly as a sieve is made. A longer one gets a new sieve as it outgrows each. */
    private static final int FIRST_SIEVE_AT = 64;

    private static final int LAST_SIEVE_AT = 1 << 26;

    // A node: these fields, a link for each of its levels, its entry.
    private static final int LENGTH = 0;
    private static final int HEIGHT = 4;
    private static final int PREVIOUS = 8;
    /** The entry's first word, which decides most comparisons. */
    private static final int LEADING = 16;

    private static final int LINKS = 24;

    private final Arena arena;
    private final long head;

    /** On each level, the last node up to the entry that was added last. A search for the next starts there if it can. */
    private final long[] finger = new long[LEVELS];

    private volatile @Nullable KeySieve sieve;
    private volatile int height = 1;
    private long size;

    SkipList(MemoryAccount memory) {
        arena = new Arena(memory);
        head = arena.allocate(LINKS + LEVELS * Long.BYTES);
        Block page = arena.page(head);
        page.putLong(Arena.offset(head) + PREVIOUS, END);
        for (int level = 0; level < LEVELS; level++) {
            page.putLong(Arena.offset(head) + link(level), END);
            finger[level] = head;
        }
    }

    /** Adds an entry unless it is there. Ascending entries are the cheapest. */
    void add(Entry entry) {
        long successor = moveFinger(entry);
        if (successor != END && compare(successor, entry, entry.leading(), entry.leadingMask()) == 0) {
            return;
        }
        // A hash of the count is as good as a random number here, and makes every run alike.
        long coin = ((size + 1) * 0x9E37_79B9_7F4A_7C15L) >>> Integer.SIZE;
        int levels = 1 + Math.min(Integer.numberOfLeadingZeros((int) coin) / 2, LEVELS - 1);
        long node = arena.allocate(LINKS + levels * Long.BYTES + entry.length());
        Block page = arena.page(node);
        long at = Arena.offset(node);
        page.putInt(at + LENGTH, entry.length());
        page.putInt(at + HEIGHT, levels);
        page.putLong(at + PREVIOUS, finger[0] == head ? END : finger[0]);
        page.putLong(at + LEADING, entry.leading());
        page.write(at + link(levels), entry.bytes(), 0, entry.length());
        for (int level = 0; level < levels; level++) {
            page.putLong(at + link(level), field(finger[level], link(level)));
        }
        // The node is complete before anything points to it.
        for (int level = 0; level < levels; level++) {
            publish(finger[level], link(level), node);
            finger[level] = node;
        }
        publish(successor == END ? head : successor, PREVIOUS, node);
        if (levels > height) {
            height = levels;
        }
        size++;
        sift(entry);
    }

    /** False promises that no entry has this key, unless it is being added now. */
    boolean mayHave(Entry key) {
        KeySieve current = sieve;
        return current == null || current.mayHave(key.hash(key.length()));
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public long seek(Entry prefix, boolean after) {
        int order = after ? 1 : 0;
        long last = previous(END);
        if (last == END || compare(last, prefix, prefix.leading(), prefix.leadingMask()) < order) {
            return END;
        }
        return descend(head, height - 1, prefix, order, null);
    }

    @Override
    public long next(long position) {
        return field(position, LINKS);
    }

    @Override
    public long previous(long position) {
        return field(position == END ? head : position, PREVIOUS);
    }

    @Override
    public void read(long position, Entry to) {
        Block page = arena.page(position);
        long at = Arena.offset(position);
        to.read(page, at + link(page.getInt(at + HEIGHT)), page.getInt(at + LENGTH));
    }

    @Override
    public void free() {
        arena.free();
    }

    long bytes() {
        return arena.bytes();
    }

    private void sift(Entry added) {
        KeySieve current = sieve;
        // The present sieve gets the key in any case, since a full heap may prevent a larger one.
        if (current != null) {
            current.add(added.hash(added.keyLength()));
        }
        if (size >= FIRST_SIEVE_AT && size <= LAST_SIEVE_AT && Long.bitCount(size) == 1) {
            KeySieve larger = new KeySieve(arena, (int) size * 2);
            Entry entry = new Entry();
            for (long node = next(head); node != END; node = next(node)) {
                read(node, entry);
                larger.add(entry.hash(entry.keyLength()));
            }
            sieve = larger;
        }
    }

    /** Puts the finger just before an entry's place, and returns the node that follows. */
    private long moveFinger(Entry entry) {
        long leading = entry.leading();
        long mask = entry.leadingMask();
        int top = height - 1;
        if (finger[0] != head && compare(finger[0], entry, leading, mask) >= 0) {
            return descend(head, top, entry, 0, finger);
        }
        int level = 0;
        while (level < top) {
            long next = field(finger[level + 1], link(level + 1));
            if (next == END || compare(next, entry, leading, mask) >= 0) {
                break;
            }
            level++;
        }
        return descend(finger[level], level, entry, 0, finger);
    }

    /** The first node after a given one that compares with the prefix as at least {@code order}. */
    private long descend(long from, int topLevel, Entry prefix, int order, long @Nullable [] path) {
        long leading = prefix.leading();
        long mask = prefix.leadingMask();
        long node = from;
        Block page = arena.page(node);
        long found = END;
        for (int level = topLevel; level >= 0; level--) {
            long next = page.getLongAcquire(Arena.offset(node) + link(level));
            while (next != found && next != END && compare(next, prefix, leading, mask) < order) {
                node = next;
                page = arena.page(node);
                next = page.getLongAcquire(Arena.offset(node) + link(level));
            }
            found = next;
            if (path != null) {
                path[level] = node;
            }
        }
        return found;
    }

    private int compare(long node, Entry prefix, long leading, long mask) {
        Block page = arena.page(node);
        long at = Arena.offset(node);
        long own = page.getLong(at + LEADING) & mask;
        if (own != leading) {
            return own + Long.MIN_VALUE < leading + Long.MIN_VALUE ? -1 : 1;
        }
        return page.compareToPrefix(
                at + link(page.getInt(at + HEIGHT)), page.getInt(at + LENGTH), prefix.bytes(), prefix.length());
    }

    private long field(long node, long field) {
        return arena.page(node).getLongAcquire(Arena.offset(node) + field);
    }

    private void publish(long node, long field, long value) {
        arena.page(node).putLongRelease(Arena.offset(node) + field, value);
    }

    private static long link(int level) {
        return LINKS + (long) level * Long.BYTES;
    }
}
