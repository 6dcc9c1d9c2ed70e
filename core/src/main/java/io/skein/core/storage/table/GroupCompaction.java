package io.skein.core.storage.table;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.memory.Block;
import io.skein.core.storage.chunk.Chunk;
import io.skein.core.storage.chunk.StoredString;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Folds the versions of one group that every snapshot sees into new sealed rows. The work is done while commits go on;
 * only {@link #install} must take turns with them.
 */
public final class GroupCompaction {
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
     * @param spill is offered the new chunks, and may move them out of memory
     */
    public GroupCompaction(
            StoredTable table, TableDefinition definition, int number, long horizon, Consumer<Stream<Block>> spill) {
        this.table = table;
        this.number = number;
        this.horizon = horizon;
        this.old = Objects.requireNonNull(table.groups().get(number));
        this.delta = new Delta(table.memory());
        if (old.sealedAt() > horizon) {
            sealed = old.sealed();
        } else if (!rows.open(new TableView(table, horizon, null, 0), RowIds.firstOf(number), RowIds.GROUP_ROWS)) {
            sealed = null;
        } else {
            sealed = seal(definition, spill);
        }
    }

    /**
     * Drops the states of a group that revisions had replaced as of the horizon. Returns what frees them once no one reads
     * them. It must take turns with commits.
     */
    public static Runnable dropOlderStates(StoredTable table, int number, long horizon, BooleanSupplier tableExists) {
        RowGroup group = Objects.requireNonNull(table.groups().get(number));
        RowGroup oldest = group.asOf(horizon);
        RowGroup replaced = oldest == null ? null : oldest.older();
        if (oldest == null || replaced == null) {
            return () -> {};
        }
        BooleanSupplier needed = hasSealedRows(table, number, tableExists);
        Set<Block> kept = Objects.requireNonNull(oldest.sealed()).images().collect(Collectors.toSet());
        Runnable free = () -> {
            for (SealedRows rows : replaced.sealedDownTo(null)) {
                // Recovery replays a revision as versions of single rows, on top of the old chunks.
                rows.images().filter(image -> !kept.contains(image)).forEach(image -> image.keepStoredWhile(needed));
                rows.free();
            }
        };
        table.groups().set(number, group.startingAt(horizon));
        return free;
    }

    /**
     * Puts the result in place, with the newer versions, and returns what frees the old rows once no one reads them.
     *
     * @param tableExists whether the table has been neither dropped nor truncated
     */
    public Runnable install(BooleanSupplier tableExists) {
        Delta source = old.delta();
        source.forEachAfter(
                horizon,
                (offset, version) -> delta.copy(offset, source.stamp(version), source.kind(version), source, version));
        boolean kept = sealed == old.sealed();
        boolean empty = sealed == null && delta.isEmpty();
        table.groups().set(number, empty ? null : new RowGroup(sealed, kept ? old.sealedAt() : 0, delta));
        if (kept) {
            return source::free;
        }
        // Compaction is not logged, so until the next checkpoint recovery needs the old chunks, unless all their rows
        // go.
        BooleanSupplier needed = hasSealedRows(table, number, tableExists);
        return () -> {
            if (sealed != null && old.sealed() != null) {
                old.sealed().images().forEach(image -> image.keepStoredWhile(needed));
            }
            old.free();
        };
    }

    /** Frees the result in place of installing it. */
    public void abandon() {
        delta.free();
        if (sealed != null && sealed != old.sealed()) {
            sealed.free();
        }
    }

    private static BooleanSupplier hasSealedRows(StoredTable table, int number, BooleanSupplier tableExists) {
        return () -> {
            RowGroup group = table.groups().get(number);
            return group != null && group.sealed() != null && tableExists.getAsBoolean();
        };
    }

    private SealedRows seal(TableDefinition definition, Consumer<Stream<Block>> spill) {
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
        return SealedRows.seal(definition, sources.length, new MergedRows(sources), offsets, table.memory(), spill);
    }

    /** The rows that are visible at the horizon. Each comes from a sealed position or from the image at its complement. */
    private final class MergedRows implements ColumnSealer.Values {
        private final int[] sources;

        MergedRows(int[] sources) {
            this.sources = sources;
        }

        @Override
        public void copy(ColumnDefinition column, int row, Vector to, int toRow) {
            if (sources[row] < 0) {
                rows.readImage(column, ~sources[row], to, toRow);
            } else {
                Objects.requireNonNull(rows.sealed()).readRow(column, sources[row], to, toRow);
            }
        }

        @Override
        public boolean gather(ColumnDefinition column, Vector to) {
            SealedRows base = rows.sealed();
            if (base == null || rows.imageCount() > 0 || base.valueBytes(column) > ColumnSealer.PART_BYTES) {
                return false;
            }
            base.gather(column, 0, sources, sources.length, to);
            return true;
        }

        @Override
        public @Nullable StoredString findLarge(ColumnDefinition column, int row) {
            int source = sources[row];
            if (source >= 0) {
                SealedRows base = Objects.requireNonNull(rows.sealed());
                Chunk chunk = base.valueBytes() > ColumnSealer.PART_BYTES ? base.chunk(column) : null;
                return chunk == null ? null : StoredString.in(chunk, source);
            }
            if (rows.imageBytes(~source) <= ColumnSealer.PART_BYTES) {
                return null;
            }
            Delta versions = old.delta();
            long version = versions.asOf(versions.newest(RowIds.offset(rows.imageRowId(~source))), horizon);
            return RowImage.string(versions.page(version), Delta.image(version), column);
        }
    }
}
