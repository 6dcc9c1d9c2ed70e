package io.skein.core.storage.table;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.memory.Arena;
import io.skein.core.memory.Block;
import io.skein.core.memory.MappedFile;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.Objects;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The visible rows of a stretch of one group: a range of its sealed rows, less those that a newer version hides, and
 * the images of those versions. It is reusable.
 */
public final class Morsel {
    private static final int FIRST_CAPACITY = 16;

    private final Overlay own = new Overlay();
    private final Collector collector = new Collector();
    private @Nullable SealedRows sealed;
    private long firstOfGroup;
    private int from;
    private int to;
    private int[] hidden = new int[FIRST_CAPACITY + 1];
    private int hiddenCount;
    private Block[] pages = new Block[FIRST_CAPACITY];
    private int[] images = new int[FIRST_CAPACITY];
    private int[] offsets = new int[FIRST_CAPACITY];
    private int imageCount;

    /** The transaction's own visible versions of shared rows, by ascending offset. */
    private final class Overlay {
        private final LongArrayList versions = new LongArrayList();
        private @Nullable Delta delta;
        private int next;

        void collect(Delta source, int start, int end, long command) {
            delta = source;
            next = 0;
            versions.clear();
            source.forEachNewest(start, end, (offset, newest) -> {
                long version = source.asOf(newest, command);
                if (version != Arena.NONE) {
                    versions.addLong(version);
                }
            });
        }

        /** Adds those up to an offset to the morsel. Returns whether one is at that offset. */
        boolean addThrough(int offset) {
            int last = -1;
            for (; delta != null && next < versions.size() && delta.offset(versions.getLong(next)) <= offset; next++) {
                last = delta.offset(versions.getLong(next));
                add(last, delta, versions.getLong(next));
            }
            return last == offset;
        }
    }

    /** Adds the visible versions of a group's delta to the morsel, with the overlay's in their places. */
    private final class Collector implements OffsetTrie.Visitor {
        private @Nullable Delta delta;
        private long stamp;
        private boolean overlaid;

        void collect(Delta source, int start, int end, long asOf, boolean withOverlay) {
            delta = source;
            stamp = asOf;
            overlaid = withOverlay;
            source.forEachNewestAsOf(
                    asOf, sealed == null ? 0 : sealed.offsetAt(sealed.rows() - 1) + 1, start, end, this);
            if (withOverlay) {
                own.addThrough(end);
            }
        }

        @Override
        public void visit(int offset, long newest) {
            Delta source = Objects.requireNonNull(delta);
            long version = overlaid && own.addThrough(offset) ? Arena.NONE : source.asOf(newest, stamp);
            if (version != Arena.NONE) {
                add(offset, source, version);
            }
        }
    }

    public @Nullable SealedRows sealed() {
        return sealed;
    }

    /** The first position among the sealed rows. */
    public int from() {
        return from;
    }

    /** The position after the last. */
    public int to() {
        return to;
    }

    /** Whether any of a range of sealed rows is hidden: by a newer version, or because a revision has deleted it. */
    public boolean hidesAny(int start, int count) {
        int next = firstHiddenFrom(start);
        return (next < hiddenCount && hidden[next] < start + count) || deletedWithin(start, start + count) > 0;
    }

    /** Shortens a list of sealed rows, which ascend and count from {@code start}, to those that are not hidden. */
    public int dropHidden(int start, int[] rows, int count) {
        int left = sealed == null ? count : sealed.dropDeleted(start, rows, count);
        return hiddenCount == 0 ? left : dropReplaced(start, rows, left);
    }

    private int dropReplaced(int start, int[] rows, int count) {
        int next = firstHiddenFrom(start);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int position = start + rows[i];
            while (hidden[next] < position) {
                next++;
            }
            rows[kept] = rows[i];
            kept += (position - hidden[next]) >>> 31;
        }
        return kept;
    }

    public long sealedRowId(int position) {
        return firstOfGroup + Objects.requireNonNull(sealed).offsetAt(position);
    }

    public int imageCount() {
        return imageCount;
    }

    public long imageRowId(int index) {
        return firstOfGroup + offsets[index];
    }

    /** Drops the images but for those whose value in a column of longs is within a range, both ends included. */
    public void keepImagesWithin(ColumnDefinition column, long least, long greatest) {
        int kept = 0;
        for (int i = 0; i < imageCount; i++) {
            if (RowImage.isWithin(pages[i], images[i], column, least, greatest)) {
                pages[kept] = pages[i];
                images[kept] = images[i];
                offsets[kept++] = offsets[i];
            }
        }
        imageCount = kept;
    }

    /** How many images from this one on make a batch, given its most rows. */
    public int imagesInBatch(int start, int mostRows) {
        int end = start;
        long bytes = 0;
        while (end < Math.min(imageCount, start + mostRows) && bytes < BytesVector.BATCH_BYTES) {
            bytes += imageBytes(end++);
        }
        return end - start;
    }

    /** Resets a vector to a column of a range of the images. */
    public void readImages(ColumnDefinition column, int start, int count, Vector result) {
        result.reset(count);
        for (int i = 0; i < count; i++) {
            readImage(column, start + i, result, i);
        }
    }

    void readImage(ColumnDefinition column, int index, Vector result, int row) {
        RowImage.read(pages[index], images[index], column, result, row);
    }

    int imageBytes(int index) {
        return RowImage.length(pages[index], images[index]);
    }

    /** Becomes so many row ids from the first, within one group. Returns whether there may be rows among them. */
    boolean open(TableView view, long firstRow, int rows) {
        MappedFile.advanceRound();
        TableChanges changes = view.changes();
        boolean isPrivate = changes != null && RowIds.isPrivate(firstRow);
        int number = RowIds.group(firstRow);
        RowGroup revised = isPrivate ? null : view.revised(number);
        RowGroup group = revised != null
                ? revised
                : (changes != null && isPrivate
                                ? changes.groups()
                                : view.table().groups())
                        .get(number);
        if (group == null) {
            return false;
        }
        int start = RowIds.offset(firstRow);
        long stamp = isPrivate ? view.command() : view.commit();
        firstOfGroup = firstRow - start;
        sealed = revised == null ? group.sealedAsOf(stamp) : revised.sealed();
        from = sealed == null ? 0 : sealed.rowsBefore(start);
        to = sealed == null ? 0 : sealed.rowsBefore(start + rows);
        Delta overlay = changes == null || isPrivate ? null : changes.overlay(number);
        if (overlay != null) {
            own.collect(overlay, start, start + rows, view.command());
        }
        hiddenCount = 0;
        imageCount = 0;
        collector.collect(group.delta(), start, start + rows, stamp, overlay != null);
        hidden[hiddenCount] = Integer.MAX_VALUE;
        return to - from > hiddenCount + deletedWithin(from, to) || imageCount > 0;
    }

    private void add(int offset, Delta delta, long version) {
        if (Math.max(hiddenCount, imageCount) == offsets.length) {
            grow();
        }
        int position = sealed == null ? -1 : sealed.positionOf(offset);
        if (position >= 0) {
            hidden[hiddenCount++] = position;
        }
        if (delta.kind(version).hasImage()) {
            pages[imageCount] = delta.page(version);
            images[imageCount] = (int) Delta.image(version);
            offsets[imageCount++] = offset;
        }
    }

    private int deletedWithin(int start, int end) {
        return sealed == null ? 0 : sealed.deletedWithin(start, end);
    }

    private void grow() {
        int capacity = 2 * offsets.length;
        hidden = Arrays.copyOf(hidden, capacity + 1);
        pages = Arrays.copyOf(pages, capacity);
        images = Arrays.copyOf(images, capacity);
        offsets = Arrays.copyOf(offsets, capacity);
    }

    private int firstHiddenFrom(int position) {
        int found = Arrays.binarySearch(hidden, 0, hiddenCount, position);
        return found < 0 ? -found - 1 : found;
    }
}
