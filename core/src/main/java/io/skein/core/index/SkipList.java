package io.skein.core.index;

import io.skein.core.memory.Arena;
import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Takes entries one at a time, from one thread at a time, while any number read it without a lock. */
final class SkipList implements SortedEntries {
    private static final int LEVELS = 12;

    // A node: these fields, a link for each of its levels, its entry.
    private static final int LENGTH = 0;
    private static final int HEIGHT = 4;
    private static final int PREVIOUS = 8;
    private static final int LINKS = 16;

    private final Arena arena;
    private final long head;
    private final long[] predecessors = new long[LEVELS];
    private volatile int height = 1;
    private long size;

    SkipList(MemoryAccount memory) {
        arena = new Arena(memory);
        head = arena.allocate(LINKS + LEVELS * Long.BYTES);
        arena.page(head).fill(Arena.offset(head), LINKS + LEVELS * Long.BYTES, (byte) END);
        Arrays.fill(predecessors, head);
    }

    /** Adds an entry unless it is there. */
    void add(Entry entry) {
        long successor = search(entry, 0, predecessors);
        if (successor != END && compare(successor, entry) == 0) {
            return;
        }
        // A hash of the count is as good as a random number here, and makes every run alike.
        long coin = (++size * 0x9E37_79B9_7F4A_7C15L) >>> Integer.SIZE;
        int levels = 1 + Math.min(Integer.numberOfLeadingZeros((int) coin) / 2, LEVELS - 1);
        long node = arena.allocate(LINKS + levels * Long.BYTES + entry.length());
        Block page = arena.page(node);
        long at = Arena.offset(node);
        page.putInt(at + LENGTH, entry.length());
        page.putInt(at + HEIGHT, levels);
        page.putLong(at + PREVIOUS, predecessors[0] == head ? END : predecessors[0]);
        page.write(at + link(levels), entry.bytes(), 0, entry.length());
        for (int level = 0; level < levels; level++) {
            page.putLong(at + link(level), field(predecessors[level], link(level)));
        }
        // The node is complete before anything points to it.
        for (int level = 0; level < levels; level++) {
            publish(predecessors[level], link(level), node);
        }
        publish(successor == END ? head : successor, PREVIOUS, node);
        if (levels > height) {
            height = levels;
        }
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public long seek(Entry prefix, boolean after) {
        return search(prefix, after ? 1 : 0, null);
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

    /** The first node that compares with the prefix as at least {@code order}. */
    private long search(Entry prefix, int order, long @Nullable [] path) {
        long node = head;
        long found = END;
        for (int level = height - 1; level >= 0; level--) {
            long next = field(node, link(level));
            while (next != found && next != END && compare(next, prefix) < order) {
                node = next;
                next = field(node, link(level));
            }
            found = next;
            if (path != null) {
                path[level] = node;
            }
        }
        return found;
    }

    private int compare(long node, Entry prefix) {
        Block page = arena.page(node);
        long at = Arena.offset(node);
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
