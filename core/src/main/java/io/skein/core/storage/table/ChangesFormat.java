package io.skein.core.storage.table;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.memory.Block;
import io.skein.core.storage.durable.RecordReader;
import io.skein.core.storage.durable.RecordWriter;
import io.skein.core.storage.index.IndexState;
import java.util.List;
import java.util.stream.Stream;

/** A transaction's changes to a table as the log holds them. */
public final class ChangesFormat {
    private ChangesFormat() {}

    /** Most commits have none, and can tell at no cost. */
    public static boolean hasImages(TableChanges changes) {
        return changes.hasSealedRows() || changes.hasRuns();
    }

    /** The chunks among the changes, and then the segments of each index. */
    public static Stream<Stream<Block>> imagesByOwner(TableChanges changes) {
        return Stream.concat(
                Stream.of(RowGroup.images(changes.groups().byNumber())),
                Stream.of(changes.indexes().slots())
                        .map(index -> index.value().state().images()));
    }

    public static void write(TableChanges changes, TableDefinition table, RecordWriter out) {
        out.number(changes.addedRows()).number(changes.deletedRows()).number(changes.changedRows());
        GroupFormat.writeGroups(
                changes.groups().byNumber(),
                Long.MAX_VALUE,
                out.number(changes.groups().nextRow()));
        // A group may come twice. Its versions of single rows are newer than its revisions, so they come last.
        out.number(
                (long) changes.revisions().slots().length + changes.overlays().slots().length);
        for (SmallMap.Slot<RowGroup> revised : changes.revisions().slots()) {
            GroupFormat.writeRevisions(revised.value(), table, changes.memory(), out.number(revised.key()));
        }
        for (SmallMap.Slot<Delta> overlay : changes.overlays().slots()) {
            GroupFormat.writeDelta(overlay.value(), out.number(overlay.key()));
        }
        out.list(
                List.of(changes.indexes().slots()),
                index -> index.value().state().write(out.number(index.key())));
    }

    public static TableChanges read(RecordReader in, TableDefinition table) {
        TableChanges changes = new TableChanges(in.memory());
        changes.restoreCounts(in.number(), in.number(), in.number());
        changes.groups().advanceTo(RowIds.checked(in.number()));
        GroupFormat.readGroups(in, table, changes.groups());
        in.repeat(() ->
                GroupFormat.readDelta(in, table, changes.writableDelta(RowIds.checked(RowIds.firstOf(in.integer())))));
        in.repeat(() -> {
            long indexId = in.number();
            IndexState.read(in, changes.writableIndex(indexId), run -> changes.addRun(indexId, run, 0));
        });
        return changes;
    }
}
