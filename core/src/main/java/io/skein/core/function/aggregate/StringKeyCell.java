package io.skein.core.function.aggregate;

import io.skein.core.memory.Block;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Dictionary;
import io.skein.core.vector.Vector;
import io.skein.core.vector.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The cell of a string that is the key of a group, and so never changes. Reaching the heap costs a cache miss, so the cell
 * has a second word, and holds up to sixteen bytes itself. That is enough for a uuid, and for most names and codes.
 *
 * <p>Among several keys, one string may belong to many groups. If it is an entry of a dictionary, those groups share its
 * bytes, and a row is then matched with its group by comparing a word.
 */
final class StringKeyCell extends StateCell {
    private static final int SECOND_WORD = BYTES;
    private static final int LONGEST_INLINE = 2 * Long.BYTES;

    /** Sharing a longer one would hide how much a batch of groups takes once it is loaded. */
    private static final int LONGEST_SHARED = 256;

    private static final long UNSHARED = -1;
    private static final int CACHED_BYTES = 256 << 10;

    /** For each length, the bits of the first and of the second word that belong to a string. */
    private static final long[] FIRST_MASKS = masks(0);

    private static final long[] SECOND_MASKS = masks(Long.BYTES);

    private final StateTable table;
    private final StateHeap heap;
    private final boolean repeats;
    private @Nullable Dictionary dictionary;
    private int generation;
    private long[] placeOfCode = {};
    private int[] longRows = {};
    private long[] places = {};

    @SuppressWarnings("UnusedVariable") // Written so that the loads which warm the cache are not optimized away.
    private long touched;

    /** @param repeats whether several groups may have the same string */
    StringKeyCell(StateTable table, boolean repeats) {
        this.table = table;
        this.heap = table.heap();
        this.repeats = repeats;
    }

    @Override
    public int bytes() {
        return SECOND_WORD + Long.BYTES;
    }

    @Override
    public void storeAll(Block block, long at, long stride, Vector source, int[] rows, int count) {
        // The inherited loop meets too many kinds of cell for the JIT to inline this one's method.
        for (int i = 0; i < count; i++) {
            if (source.isNull(rows[i])) {
                put(block, at + i * stride, 0, 0);
            } else {
                storeValue(block, at + i * stride, source, rows[i]);
            }
        }
    }

    @Override
    public void loadAll(Block block, long at, long stride, Vector target, int count) {
        BytesVector strings = (BytesVector) target;
        long total = 0;
        for (int row = 0; row < count; row++) {
            total += Math.max(0, tag(block, at + row * stride) - 1);
        }
        int start = strings.allocate(total);
        int[] starts = strings.starts();
        int[] lengths = strings.lengths();
        for (int row = 0; row < count; row++) {
            int length = tag(block, at + row * stride) - 1;
            if (length < 0) {
                strings.setNull(row);
            } else {
                copyOut(block, at + row * stride, strings.data(), start, length);
                starts[row] = start;
                lengths[row] = length;
                start += length;
            }
        }
    }

    @Override
    public boolean markOthers(
            Block block, long at, long stride, int[] groups, Vector source, int[] rows, int count, boolean[] marks) {
        BytesVector strings = (BytesVector) source;
        if (longRows.length < count) {
            longRows = new int[Math.max(count, 2 * longRows.length)];
            places = new long[longRows.length];
        }
        int[] lengths = strings.lengths();
        int longCount = 0;
        boolean any = false;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            long cell = at + groups[row] * stride;
            int tag = strings.isNull(row) ? 0 : lengths[row] + 1;
            boolean same = tag(block, cell) == tag;
            if (same && tag - 1 > LONGEST_INLINE) {
                longRows[longCount] = row;
                places[longCount++] = block.getLong(cell);
            } else if (!same || (tag != 0 && !holdsInline(block, cell, strings, row))) {
                marks[row] = true;
                any = true;
            }
        }
        if (longCount > 0 && sharesEntriesOf(strings)) {
            longCount = dropShared(strings, longCount);
        }
        return (longCount > 0 && markOtherLongOnes(block, at, stride, groups, strings, longCount, marks)) || any;
    }

    @Override
    void storeValue(Block block, long at, Vector source, int row) {
        BytesVector strings = (BytesVector) source;
        int start = strings.starts()[row];
        int length = strings.lengths()[row];
        if (length <= LONGEST_INLINE) {
            put(block, at, strings.word(start) & FIRST_MASKS[length], length + 1);
            block.putLong(at + SECOND_WORD, strings.word(start + Long.BYTES) & SECOND_MASKS[length]);
        } else {
            put(block, at, placeFor(strings, row), length + 1);
        }
    }

    @Override
    void loadValue(Block block, long at, Vector target, int row) {
        BytesVector strings = (BytesVector) target;
        int length = tag(block, at) - 1;
        int start = strings.allocate(row, length);
        copyOut(block, at, strings.data(), start, length);
    }

    @Override
    boolean holdsValue(Block block, long at, Vector source, int row) {
        BytesVector strings = (BytesVector) source;
        int length = strings.lengths()[row];
        if (tag(block, at) != length + 1) {
            return false;
        }
        return length <= LONGEST_INLINE
                ? holdsInline(block, at, strings, row)
                : heapHolds(block.getLong(at), strings, row);
    }

    private static boolean holdsInline(Block block, long at, BytesVector strings, int row) {
        int start = strings.starts()[row];
        int length = strings.lengths()[row];
        long first = (strings.word(start) & FIRST_MASKS[length]) ^ block.getLong(at);
        long second = (strings.word(start + Long.BYTES) & SECOND_MASKS[length]) ^ block.getLong(at + SECOND_WORD);
        return (first | second) == 0;
    }

    /** It may write beyond the string's end, into the room of the next one or the vector's slack. */
    private void copyOut(Block block, long at, byte[] data, int start, int length) {
        long word = block.getLong(at);
        if (length <= LONGEST_INLINE) {
            Words.putLong(data, start, word);
            Words.putLong(data, start + Long.BYTES, block.getLong(at + SECOND_WORD));
        } else {
            heap.page(word).read(StateHeap.start(word), data, start, length);
        }
    }

    private boolean heapHolds(long place, BytesVector strings, int row) {
        return heap.page(place)
                .holds(StateHeap.start(place), strings.data(), strings.starts()[row], strings.lengths()[row]);
    }

    /** Where the heap has the bytes of a long string, which are copied there unless they can be shared. */
    private long placeFor(BytesVector strings, int row) {
        int length = strings.lengths()[row];
        if (length > LONGEST_SHARED || !sharesEntriesOf(strings)) {
            return heap.append(strings.data(), strings.starts()[row], length);
        }
        int code = strings.codes()[row];
        if (placeOfCode[code] == UNSHARED) {
            placeOfCode[code] = heap.append(strings.data(), strings.starts()[row], length);
        }
        return placeOfCode[code];
    }

    private boolean sharesEntriesOf(BytesVector strings) {
        Dictionary entries = repeats ? strings.dictionary() : null;
        if (entries != null && (entries != dictionary || generation != table.generation())) {
            dictionary = entries;
            generation = table.generation();
            placeOfCode = placeOfCode.length < entries.size() ? new long[entries.size()] : placeOfCode;
            Arrays.fill(placeOfCode, 0, entries.size(), UNSHARED);
        }
        return entries != null;
    }

    /** Leaves those long rows whose group's bytes are not known to be their entry's, and returns how many. */
    private int dropShared(BytesVector strings, int count) {
        int[] codes = strings.codes();
        int kept = 0;
        for (int i = 0; i < count; i++) {
            longRows[kept] = longRows[i];
            places[kept] = places[i];
            kept += placeOfCode[codes[longRows[i]]] == places[i] ? 0 : 1;
        }
        return kept;
    }

    private boolean markOtherLongOnes(
            Block block, long at, long stride, int[] groups, BytesVector strings, int count, boolean[] marks) {
        if (heap.usedBytes() > CACHED_BYTES) {
            touch(strings.lengths(), count);
        }
        boolean sharing = sharesEntriesOf(strings);
        boolean any = false;
        for (int i = 0; i < count; i++) {
            int row = longRows[i];
            if (!heapHolds(places[i], strings, row)) {
                marks[row] = true;
                any = true;
            } else if (sharing && strings.lengths()[row] <= LONGEST_SHARED) {
                share(block, at + groups[row] * stride, strings.codes()[row]);
            }
        }
        return any;
    }

    /** For a cell that holds an entry's value: its bytes become the entry's, unless that has some, which it then takes. */
    private void share(Block block, long at, int code) {
        placeOfCode[code] = placeOfCode[code] == UNSHARED ? block.getLong(at) : placeOfCode[code];
        block.putLong(at, placeOfCode[code]);
    }

    /** A short loop has many cache misses in flight at once, which the comparing loop cannot. */
    private void touch(int[] lengths, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            Block page = heap.page(places[i]);
            int start = StateHeap.start(places[i]);
            sum += page.getByte(start) + page.getByte(start + lengths[longRows[i]] - 1L);
        }
        touched = sum;
    }

    private static long[] masks(int bytesBefore) {
        long[] masks = new long[LONGEST_INLINE + 1];
        for (int length = bytesBefore + 1; length < masks.length; length++) {
            masks[length] = -1L >>> (Math.max(0, bytesBefore + Long.BYTES - length) * Byte.SIZE);
        }
        return masks;
    }
}
