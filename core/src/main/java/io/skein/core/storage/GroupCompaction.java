package io.skein.core.storage;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.memory.Arena;
import io.skein.core.memory.Block;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Folds the versions of one group that every snapshot sees into new sealed rows. The work is done while commits go on;
 * only {@link #install} must take turns with them.
 */
public final class GroupCompaction {
    /** A column is decoded on the heap, so the rows of a group that has grown beyond this stay images. */
    private static final long MOST_SEALED_BYTES = 96 << 20;

    private final StoredTable table;
    private final int number;
    private final long horizon;
    private final RowGroup old;
    private final Morsel rows = new Morsel();
    private final Delta delta;
    private final @Nullable SealedRows sealed;

    /**
     * Does the work for a group that exists.
     *
     * @param horizon no snapshot is older than this commit, nor has columns that the definition lacks
     */
    public GroupCompaction(StoredTable table, TableDefinition definition, int number, long horizon) {
        this.table = table;
        this.number = number;
        this.horizon = horizon;
        this.old = Objects.requireNonNull(table.groups().get(number));
        this.delta = new Delta(table.memory());
        if (old.sealedAt() > horizon) {
            sealed = old.sealed();
        } else if (!rows.open(new TableView(table, horizon, null, 0), RowIds.firstOf(number), RowIds.GROUP_ROWS)) {
            sealed = null;
        } else if (isTooLargeToSeal()) {
            sealed = old.sealed();
            keepVisibleVersions();
        } else {
            sealed = seal(definition);
        }
    }

    /** Puts the result in place, with the newer versions, and returns what frees the old rows once no one reads them. */
    public Runnable install() {
        Delta source = old.delta();
        source.forEachAfter(
                horizon,
                (offset, version) -> delta.copy(offset, source.stamp(version), source.kind(version), source, version));
        boolean kept = sealed == old.sealed();
        boolean empty = sealed == null && delta.isEmpty();
        table.groups().set(number, empty ? null : new RowGroup(sealed, kept ? old.sealedAt() : 0, delta));
        return kept ? source::free : old::free;
    }

    /** The chunks that it has made, which no one reads before they are installed. */
    public Stream<Block> newImages() {
        return sealed == null || sealed == old.sealed() ? Stream.empty() : sealed.images();
    }

    /** Frees the result in place of installing it. */
    public void abandon() {
        delta.free();
        if (sealed != null && sealed != old.sealed()) {
            sealed.free();
        }
    }

    private boolean isTooLargeToSeal() {
        SealedRows base = rows.sealed();
        long imageBytes = IntStream.range(0, rows.imageCount())
                .mapToLong(rows::imageBytes)
                .sum();
        return imageBytes + (base == null ? 0 : base.valueBytes()) > MOST_SEALED_BYTES;
    }

    private void keepVisibleVersions() {
        Delta source = old.delta();
        SealedRows base = old.sealed();
        source.forEachNewest(0, RowIds.GROUP_ROWS, (offset, newest) -> {
            long version = source.asOf(newest, horizon);
            boolean hides = base != null && base.positionOf(offset) >= 0;
            if (version != Arena.NONE && (hides || source.kind(version).hasImage())) {
                delta.copy(offset, source.stamp(version), source.kind(version), source, version);
            }
        });
        delta.settle();
    }

    private SealedRows seal(TableDefinition definition) {
        int[] positions = IntStream.range(0, rows.to()).toArray();
        int visible = rows.dropHidden(0, positions, positions.length);
        // Each new row comes from a sealed position or, if the number is negative, from the image at its complement.
        int[] sources = new int[visible + rows.imageCount()];
        LongVector offsets = new LongVector();
        offsets.reset(sources.length);
        int nextSealed = 0;
        int nextImage = 0;
        for (int row = 0; row < sources.length; row++) {
            long sealedId = nextSealed < visible ? rows.sealedRowId(positions[nextSealed]) : Long.MAX_VALUE;
            long imageId = nextImage < rows.imageCount() ? rows.imageRowId(nextImage) : Long.MAX_VALUE;
            sources[row] = sealedId < imageId ? positions[nextSealed++] : ~nextImage++;
            offsets.values()[row] = RowIds.offset(Math.min(sealedId, imageId));
        }
        return SealedRows.encode(
                definition,
                sources.length,
                position -> decode(definition.columns().get(position), sources),
                offsets,
                table.memory());
    }

    private Vector decode(ColumnDefinition column, int[] sources) {
        Vector values = Vector.of(column.type());
        values.reset(sources.length);
        for (int row = 0; row < sources.length; row++) {
            if (sources[row] < 0) {
                rows.readImage(column, ~sources[row], values, row);
            } else {
                Objects.requireNonNull(rows.sealed()).readRow(column, sources[row], values, row);
            }
        }
        return values;
    }
}
