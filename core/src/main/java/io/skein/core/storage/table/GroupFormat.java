package io.skein.core.storage.table;

import static io.skein.core.storage.durable.RecordReader.require;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.memory.Arena;
import io.skein.core.memory.Block;
import io.skein.core.storage.durable.RecordReader;
import io.skein.core.storage.durable.RecordWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Row groups and deltas as the log and checkpoints hold them: only the newest version of each row, and no stamps. */
final class GroupFormat {
    private static final int NO_MORE = -1;

    /** In place of an offset: a range of deleted rows follows. A DELETE must fit in the log when the disk is nearly full. */
    private static final int DELETED_RANGE = -2;

    /** Writes versions by ascending offset. */
    private static final class DeltaWriter implements OffsetTrie.Visitor {
        private final Delta delta;
        private final long stamp;
        private final RecordWriter out;
        private int firstDeleted;
        private int deleted;

        DeltaWriter(Delta delta, long stamp, RecordWriter out) {
            this.delta = delta;
            this.stamp = stamp;
            this.out = out;
        }

        @Override
        public void visit(int offset, long newest) {
            long version = delta.asOf(newest, stamp);
            if (version == Arena.NONE) {
                return;
            }
            VersionKind kind = delta.kind(version);
            if (kind.hasImage() || offset != firstDeleted + deleted) {
                endRange();
                firstDeleted = offset;
            }
            if (kind.hasImage()) {
                Block page = delta.page(version);
                long image = Delta.image(version);
                out.number(offset).flag(kind == VersionKind.INSERTED).bytes(page, image, RowImage.length(page, image));
            } else {
                deleted++;
            }
        }

        void endRange() {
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
                out.number(number).optional(group.sealed(), rows -> rows.write(out));
                writeDelta(group.delta(), stamp, out);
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

    static void writeDelta(Delta delta, long stamp, RecordWriter out) {
        DeltaWriter writer = new DeltaWriter(delta, stamp, out);
        delta.forEachNewest(0, RowIds.GROUP_ROWS, writer);
        writer.endRange();
        out.number(NO_MORE);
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
