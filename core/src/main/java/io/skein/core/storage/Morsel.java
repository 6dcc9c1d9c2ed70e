package io.skein.core.storage;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.memory.Arena;
import io.skein.core.memory.Block;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The visible rows of a stretch of one group: a range of its sealed rows, less those that a newer version hides, and
 * the images of those versions. It is reusable.
 */
public final class Morsel {
    private final Versions own = new Versions();
    private final Versions shared = new Versions();
    private @Nullable SealedRows sealed;
    private long firstOfGroup;
    private int from;
    private int to;
    private int[] hidden = {};
    private int hiddenCount;
    private Block[] pages = {};
    private int[] images = {};
    private int[] offsets = {};
    private int imageCount;

    /** The visible versions in one delta, by ascending offset. */
    private static final class Versions {
        int[] offsets = {};
        long[] references = {};
        int count;

        void collect(@Nullable Delta delta, int from, int to, long stamp) {
            count = 0;
            if (delta != null) {
                delta.forEachNewest(from, to, (offset, newest) -> add(offset, delta.asOf(newest, stamp)));
            }
        }

        int offset(int index) {
            return index < count ? offsets[index] : Integer.MAX_VALUE;
        }

        private void add(int offset, long version) {
            if (version != Arena.NONE) {
                if (count == offsets.length) {
                    offsets = Arrays.copyOf(offsets, 2 * count + 8);
                    references = Arrays.copyOf(references, offsets.length);
                }
                offsets[count] = offset;
                references[count++] = version;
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

    /** Whether a newer version hides any of a range of sealed rows. */
    public boolean hidesAny(int start, int count) {
        int next = firstHiddenFrom(start);
        return next < hiddenCount && hidden[next] < start + count;
    }

    /** Shortens a list of sealed rows, which ascend and count from {@code start}, to those that are not hidden. */
    public int dropHidden(int start, int[] rows, int count) {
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
        TableChanges changes = view.changes();
        boolean isPrivate = changes != null && RowIds.isPrivate(firstRow);
        int number = RowIds.group(firstRow);
        RowGroup group =
                (changes != null && isPrivate ? changes.groups() : view.table().groups()).get(number);
        if (group == null) {
            return false;
        }
        int start = RowIds.offset(firstRow);
        long stamp = isPrivate ? view.command() : view.commit();
        firstOfGroup = firstRow - start;
        sealed = group.sealedAsOf(stamp);
        from = sealed == null ? 0 : sealed.rowsBefore(start);
        to = sealed == null ? 0 : sealed.rowsBefore(start + rows);
        Delta overlay = changes == null || isPrivate ? null : changes.overlay(number);
        own.collect(overlay, start, start + rows, view.command());
        shared.collect(group.delta(), start, start + rows, stamp);
        merge(overlay == null ? group.delta() : overlay, group.delta());
        return to - from > hiddenCount || imageCount > 0;
    }

    private void merge(Delta overlay, Delta delta) {
        int most = own.count + shared.count;
        if (hidden.length <= most) {
            hidden = new int[2 * most + 1];
            pages = new Block[2 * most];
            images = new int[2 * most];
            offsets = new int[2 * most];
        }
        hiddenCount = 0;
        imageCount = 0;
        int nextOwn = 0;
        int nextShared = 0;
        while (nextOwn < own.count || nextShared < shared.count) {
            int offset = Math.min(own.offset(nextOwn), shared.offset(nextShared));
            if (own.offset(nextOwn) == offset) {
                add(offset, overlay, own.references[nextOwn++]);
            } else {
                add(offset, delta, shared.references[nextShared]);
            }
            nextShared += shared.offset(nextShared) == offset ? 1 : 0;
        }
        hidden[hiddenCount] = Integer.MAX_VALUE;
    }

    private void add(int offset, Delta delta, long version) {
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

    private int firstHiddenFrom(int position) {
        int found = Arrays.binarySearch(hidden, 0, hiddenCount, position);
        return found < 0 ? -found - 1 : found;
    }
}
