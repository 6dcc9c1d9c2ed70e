package io.skein.core.storage.table;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.memory.Block;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A group that a transaction has filled with single rows and not changed since. Sealed, it takes less memory, and the commit
 * hands it to the table without copying a row. The rows keep their ids, but all get the stamp of the last.
 */
public final class FilledGroup {
    private final TableChanges changes;
    private final int number;
    private final Delta images;
    private final TableView view;

    private FilledGroup(StoredTable table, TableChanges changes, int number, Delta images) {
        this.changes = changes;
        this.number = number;
        this.images = images;
        this.view = new TableView(table, 0, changes, images.lastStamp());
    }

    /** The group before the tail, if it is such a one and all its rows came after one command and no later than another. */
    public static @Nullable FilledGroup find(StoredTable table, TableChanges changes, long after, long through) {
        int number = changes.groups().tail() - 1;
        RowGroup group = number < 0 ? null : changes.groups().get(number);
        if (group == null || group.sealed() != null) {
            return null;
        }
        Delta images = group.delta();
        boolean fits = images.isUnbrokenInsertions()
                && images.stamp(images.newest(0)) > after
                && images.lastStamp() <= through;
        return fits ? new FilledGroup(table, changes, number, images) : null;
    }

    /** @param spill is offered the chunks, and may move them out of memory */
    public SealedRows encode(TableDefinition definition, Consumer<Stream<Block>> spill) {
        Morsel rows = new Morsel();
        rows.open(view, RowIds.PRIVATE | RowIds.firstOf(number), RowIds.GROUP_ROWS);
        return SealedRows.seal(
                definition,
                rows.imageCount(),
                rows::readImage,
                null,
                view.table().memory(),
                spill);
    }

    /** Puts the encoded rows in place, and returns what frees the images once no one reads them. */
    public Runnable replaceWith(SealedRows sealed) {
        changes.seal(number, sealed, view.command());
        return images::free;
    }
}
