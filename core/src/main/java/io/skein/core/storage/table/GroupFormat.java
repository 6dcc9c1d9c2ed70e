package io.skein.core.storage.table;

import static io.skein.core.storage.durable.RecordReader.require;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.memory.Arena;
import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.storage.durable.RecordReader;
import io.skein.core.storage.durable.RecordWriter;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Row groups and deltas as the log and checkpoints hold them: only the newest version of each row, and no stamps. */
final class GroupFormat {
    private static final int NO_MORE = -1;

    /** In place of an offset: a range of deleted rows follows. A DELETE must fit in the log when the disk is nearly full. */
    private static final int DELETED_RANGE = -2;

    /** Writes versions, and joins those of consecutive deleted rows into ranges. */
    private static final class DeltaWriter {
        private final RecordWriter out;
        private int firstDeleted;
        private int deleted;

        DeltaWriter(RecordWriter out) {
            this.out = out;
        }

        void writeVersions(Delta delta, long stamp) {
            delta.forEachNewest(
                    0, RowIds.GROUP_ROWS, (offset, newest) -> write(offset, delta, delta.asOf(newest, stamp)));
        }

        void write(int offset, Delta delta, long version) {
            if (version == Arena.NONE) {
                return;
            }
            VersionKind kind = delta.kind(version);
            if (kind.hasImage()) {
                writeImage(offset, kind, delta.page(version), Delta.image(version));
            } else {
                writeDeleted(offset);
            }
        }

        void writeImage(int offset, VersionKind kind, Block page, long image) {
            endRange();
            out.number(offset).flag(kind == VersionKind.INSERTED).bytes(page, image, RowImage.length(page, image));
        }

        void writeDeleted(SealedRows rows, BitSet positions) {
            positions.stream().forEach(position -> writeDeleted(rows.offsetAt(position)));
        }

        void finish() {
            endRange();
            out.number(NO_MORE);
        }

        private void writeDeleted(int offset) {
            if (offset != firstDeleted + deleted) {
                endRange();
                firstDeleted = offset;
            }
            deleted++;
        }

        private void endRange() {
            if (deleted > 0) {
                out.number(DELETED_RANGE).number(firstDeleted).number(deleted);
                deleted = 0;
            }
        }
    }

    private GroupFormat() {}

    /** Writes the groups as of a stamp. */
    static void writeGroups(List<@Nullable RowGroup> groups, long stamp, RecordWriter out) {
        for (int number = 0; number < groups.size(); number++) {
            RowGroup group = groups.get(number);
            if (group != null) {
                SealedRows sealed = group.sealed();
                DeltaWriter writer = new DeltaWriter(out.number(number).optional(sealed, rows -> rows.write(out)));
                if (sealed != null) {
                    writer.writeDeleted(sealed, sealed.deletedPositions());
                }
                writer.writeVersions(group.delta(), stamp);
                writer.finish();
            }
        }
        out.number(NO_MORE);
    }

    static void readGroups(RecordReader in, TableDefinition table, RowGroups groups) {
        for (int number = in.integer(); number != NO_MORE; number = in.integer()) {
            require(number >= 0 && RowIds.firstOf(number) <= groups.nextRow(), "group number");
            SealedRows sealed = in.optional(() -> SealedRows.read(in, table));
            if (sealed != null) {
                groups.seal(number, sealed, 0);
            }
            readDelta(in, table, groups.deltaOf(number));
        }
    }

    static void writeDelta(Delta delta, RecordWriter out) {
        DeltaWriter writer = new DeltaWriter(out);
        writer.writeVersions(delta, Long.MAX_VALUE);
        writer.finish();
    }

    /**
     * Writes a transaction's revisions of a group as a delta. Compaction is not logged, so recovery may have the rows at other
     * positions, and could not use the chunks.
     */
    static void writeRevisions(RowGroup revised, TableDefinition table, MemoryAccount memory, RecordWriter out) {
        SealedRows rows = Objects.requireNonNull(revised.sealed());
        BitSet updated = revised.revisedAfter(0);
        BitSet deleted = rows.deletedPositions();
        deleted.and(updated);
        updated.andNot(deleted);
        DeltaWriter writer = new DeltaWriter(out);
        writer.writeDeleted(rows, deleted);
        RowImage.forEachOf(
                rows,
                updated,
                table,
                memory,
                (position, image) -> writer.writeImage(rows.offsetAt(position), VersionKind.UPDATED, image, 0));
        writer.finish();
    }

    /** No transaction outlives a restart, so it no longer matters which updates changed a key. */
    static void readDelta(RecordReader in, TableDefinition table, Delta delta) {
        for (int offset = in.integer(); offset != NO_MORE; offset = in.integer()) {
            if (offset == DELETED_RANGE) {
                readDeletedRange(in, delta);
                continue;
            }
            require(offset >= 0 && offset < RowIds.GROUP_ROWS, "row offset");
            boolean inserted = in.flag();
            int length = in.length();
            VersionKind kind =
                    length == 0 ? VersionKind.DELETED : inserted ? VersionKind.INSERTED : VersionKind.UPDATED;
            long version = delta.restore(offset, kind, length, in);
            require(length == 0 || RowImage.isSound(delta.page(version), Delta.image(version), length, table), "row");
        }
    }

    private static void readDeletedRange(RecordReader in, Delta delta) {
        int first = in.integer();
        int count = in.integer();
        require(first >= 0 && count > 0 && count <= RowIds.GROUP_ROWS - first, "range of rows");
        for (int offset = first; offset < first + count; offset++) {
            delta.mark(offset, 0, VersionKind.DELETED);
        }
    }
}
