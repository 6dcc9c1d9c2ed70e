package io.skein.exec.operator.sort;

import io.skein.core.memory.MemoryAccount;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The references of the rows of some runs, in the order of their keys. */
final class RunMerge implements AutoCloseable {
    private final KeyedRows keyed;
    private final List<SortedRun.Cursor> cursors = new ArrayList<>();
    private final long[][] chunks;
    private final boolean[] ended;
    private final LoserTree tree;
    private final int longestKey;
    private final long[][] chunkPrefixes;
    private final long[] shortKeys;
    private final int[] rowInputs;
    private final int[] rowPositions;

    /** Of the words that the tree compares. All keys of the range agree before it, as URLs may for dozens of bytes. */
    private int depth;

    RunMerge(KeyedRows keyed, List<? extends SortedRun> runs, MemoryAccount memory, int batchSize) {
        this.keyed = keyed;
        this.chunks = new long[runs.size()][];
        this.chunkPrefixes = new long[runs.size()][];
        this.ended = new boolean[runs.size()];
        this.tree = new LoserTree(runs.size(), this::compareTied);
        this.rowInputs = new int[batchSize];
        this.rowPositions = new int[batchSize];
        int longest = 0;
        for (SortedRun run : runs) {
            SortedRun.Cursor cursor = run.open(memory);
            chunks[cursors.size()] = cursor.references;
            chunkPrefixes[cursors.size()] = cursor.prefixes;
            cursors.add(cursor);
            longest = Math.max(longest, run.longestKey());
        }
        this.longestKey = longest;
        this.shortKeys = new long[hasShortKeys() ? batchSize : 0];
        seek(KeyBoundary.FIRST, null);
    }

    /** Starts over, with the rows from one splitter up to another, or to the end. */
    void seek(KeyBoundary from, @Nullable KeyBoundary to) {
        // One run needs no comparing, and the words at depth 0 are at hand.
        depth = cursors.size() > 1 ? from.depthSharedUpTo(to) : 0;
        for (int input = 0; input < ended.length; input++) {
            cursors.get(input).seek(from, to);
            tree.load(input, cursors.get(input).prefixes, 0, 0);
            ended[input] = false;
        }
    }

    /** Writes up to so many references, valid until the next call, and returns how many, which is 0 at the end. */
    int next(long[] references, int limit) {
        int count = 0;
        while (count < limit && refill(count == 0)) {
            int end = tree.merge(rowInputs, rowPositions, count, limit);
            if (end == count) {
                break;
            }
            for (int i = count; hasShortKeys() && i < end; i++) {
                shortKeys[i] = chunkPrefixes[rowInputs[i]][rowPositions[i]];
            }
            for (; count < end; count++) {
                references[count] = chunks[rowInputs[count]][rowPositions[count]];
            }
        }
        return count;
    }

    /** Whether every key lies wholly within its prefix. */
    boolean hasShortKeys() {
        return longestKey <= Long.BYTES;
    }

    /** If keys are short, the prefixes of the rows that {@link #next} gave last. */
    long[] shortKeys() {
        return shortKeys;
    }

    int longestKey() {
        return longestKey;
    }

    @Override
    public void close() {
        cursors.forEach(SortedRun.Cursor::close);
        cursors.clear();
    }

    /** Advances the drained cursors; false if that would overwrite rows that are still needed. */
    private boolean refill(boolean mayOverwrite) {
        for (int input = 0; input < ended.length; input++) {
            if (!ended[input] && tree.isDrained(input)) {
                SortedRun.Cursor cursor = cursors.get(input);
                if (!mayOverwrite && !cursor.keepsRows()) {
                    return false;
                }
                int size = cursor.advance(depth);
                tree.load(input, cursor.prefixes, 0, size);
                ended[input] = size == 0;
            }
        }
        return true;
    }

    private int compareTied(int input, int position, int otherInput, int otherPosition) {
        return hasShortKeys()
                ? 0
                : keyed.compareBeyond(chunks[input][position], chunks[otherInput][otherPosition], depth);
    }
}
