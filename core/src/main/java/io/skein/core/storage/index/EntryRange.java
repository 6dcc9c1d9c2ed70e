package io.skein.core.storage.index;

import java.util.Arrays;

/** A reusable stretch of an index, between two prefixes. An empty prefix that is included leaves its end open. */
public final class EntryRange {
    private final Entry low = new Entry();
    private final Entry high = new Entry();
    private boolean includesLow = true;
    private boolean includesHigh = true;
    private boolean isOneKey;

    public Entry low() {
        return low;
    }

    public Entry high() {
        return high;
    }

    /** Says whether the entries that start with each prefix belong to the range. */
    public void include(boolean lowEnd, boolean highEnd) {
        includesLow = lowEnd;
        includesHigh = highEnd;
        isOneKey = false;
    }

    /** Becomes the entries that start with these bytes, which may be known to be a whole key, and returns this. */
    public EntryRange startingWith(byte[] prefix, int start, int length, boolean isWholeKey) {
        low.clear().append(prefix, start, length);
        high.clear().append(prefix, start, length);
        include(true, true);
        isOneKey = isWholeKey;
        return this;
    }

    /** Orders ranges by where they begin. */
    public int compareStarts(EntryRange other) {
        int common = Math.min(low.length(), other.low.length());
        int order = Arrays.compareUnsigned(low.bytes(), 0, common, other.low.bytes(), 0, common);
        return order != 0 ? order : Integer.compare(startRank(common), other.startRank(common));
    }

    /** Orders ranges by where they end. */
    public int compareEnds(EntryRange other) {
        int common = Math.min(high.length(), other.high.length());
        int order = Arrays.compareUnsigned(high.bytes(), 0, common, other.high.bytes(), 0, common);
        return order != 0 ? order : Integer.compare(endRank(common), other.endRank(common));
    }

    boolean misses(SortedEntries entries) {
        return isOneKey && entries instanceof SkipList list && !list.mayHave(low);
    }

    long first(SortedEntries entries) {
        return entries.seek(low, !includesLow);
    }

    long afterLast(SortedEntries entries) {
        return entries.seek(high, includesHigh);
    }

    boolean startsAfter(Entry entry) {
        return entry.compareToPrefix(low) < (includesLow ? 0 : 1);
    }

    boolean endsBefore(Entry entry) {
        return entry.compareToPrefix(high) > (includesHigh ? 0 : -1);
    }

    /** An end lies before all that shares a prefix, among it, or after it. */
    private int startRank(int prefix) {
        return low.length() > prefix ? 0 : includesLow ? -1 : 1;
    }

    private int endRank(int prefix) {
        return high.length() > prefix ? 0 : includesHigh ? 1 : -1;
    }
}
