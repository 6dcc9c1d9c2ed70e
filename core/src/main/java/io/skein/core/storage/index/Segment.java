package io.skein.core.storage.index;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.storage.chunk.PackedStrings;
import io.skein.core.vector.BytesVector;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a run as one self-contained image: the number of entries, where the leaves start, a root page with the
 * first entry of each leaf, and the leaves side by side.
 */
public final class Segment {
    private static final int LEAF_ENTRIES = 32;
    private static final int SIZE = 0;
    private static final int LEAVES = 4;
    private static final int ROOT = 8;

    private final Block image;
    private final int size;
    /** Found on first use, so that opening a database reads no segment. Racing threads find the same. */
    private @Nullable Pages pages;

    /** Known only to the transaction that made the segment. */
    private boolean hasDistinctKeys;

    private record Pages(PackedStrings root, PackedStrings leaves) {}

    Segment(Block image, int size) {
        this.image = image;
        this.size = size;
    }

    static Segment encode(BytesVector entries, int size, MemoryAccount memory) {
        int[] firsts = new int[leafCount(size)];
        Arrays.setAll(firsts, leaf -> leaf * LEAF_ENTRIES);
        BytesVector separators = new BytesVector();
        separators.gather(entries, firsts, firsts.length);
        long leavesOffset = ROOT + PackedStrings.bytes(separators, firsts.length);
        Block image = memory.allocate(leavesOffset + PackedStrings.bytes(entries, size));
        image.putInt(SIZE, size);
        image.putInt(LEAVES, Math.toIntExact(leavesOffset));
        PackedStrings.write(separators, firsts.length, image, ROOT);
        PackedStrings.write(entries, size, image, leavesOffset);
        Segment segment = new Segment(image, size);
        segment.hasDistinctKeys = IntStream.range(1, size).noneMatch(index -> repeatsKey(entries, index));
        return segment;
    }

    public Block image() {
        return image;
    }

    int size() {
        return size;
    }

    boolean hasDistinctKeys() {
        return hasDistinctKeys;
    }

    int compareFirst(Entry prefix) {
        return compare(pages().root, 0, prefix);
    }

    /** The first entry that compares with the prefix as at least {@code order}, or the size. */
    int seek(Entry prefix, int order) {
        int leaf = search(pages().root, 0, leafCount(size), prefix, order);
        return leaf == 0
                ? 0
                : search(
                        pages().leaves,
                        (leaf - 1) * LEAF_ENTRIES + 1,
                        Math.min(leaf * LEAF_ENTRIES, size),
                        prefix,
                        order);
    }

    void read(int index, Entry to) {
        PackedStrings leaves = pages().leaves;
        long start = leaves.start(index);
        to.read(image, start, (int) (leaves.start(index + 1) - start));
    }

    private Pages pages() {
        Block checked = image.verified();
        Pages found = pages;
        if (found == null) {
            PackedStrings root = new PackedStrings(checked, ROOT, leafCount(size));
            found = new Pages(root, new PackedStrings(image, image.getInt(LEAVES), size));
            pages = found;
        }
        return found;
    }

    private int search(PackedStrings page, int from, int to, Entry prefix, int order) {
        int low = from;
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (compare(page, middle, prefix) < order) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private int compare(PackedStrings page, int index, Entry prefix) {
        long start = page.start(index);
        return image.compareToPrefix(start, (int) (page.start(index + 1) - start), prefix.bytes(), prefix.length());
    }

    private static boolean repeatsKey(BytesVector entries, int index) {
        int[] starts = entries.starts();
        int length = entries.lengths()[index] - Entry.ROW_BYTES;
        // Neighbours differ towards the end of their keys, if at all.
        int at = entries.lengths()[index] == entries.lengths()[index - 1] ? length - 1 : Integer.MIN_VALUE;
        while (at >= 0 && entries.data()[starts[index] + at] == entries.data()[starts[index - 1] + at]) {
            at--;
        }
        return at == -1;
    }

    private static int leafCount(int size) {
        return (size + LEAF_ENTRIES - 1) / LEAF_ENTRIES;
    }
}
