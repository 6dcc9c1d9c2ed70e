package io.skein.core.storage.table;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.memory.Block;
import io.skein.core.vector.Vector;
import org.jspecify.annotations.Nullable;

/** A reusable pointer to one version of a row: an image in a delta, or a position among sealed rows. */
public final class RowLocation {
    private @Nullable SealedRows sealed;
    private Block page = Block.EMPTY;
    private long at;

    /** Copies a value to a row that has not been written since its vector was reset. */
    public void read(ColumnDefinition column, Vector to, int row) {
        if (sealed == null) {
            RowImage.read(page, at, column, to, row);
        } else {
            sealed.readRow(column, (int) at, to, row);
        }
    }

    /** About what the row takes once it is decoded. */
    public long bytes() {
        return sealed == null ? RowImage.length(page, at) : sealed.bytesPerRow();
    }

    /** Returns false if the version says that the row is gone. */
    boolean pointTo(Delta delta, long version) {
        sealed = null;
        page = delta.page(version);
        at = Delta.image(version);
        return delta.kind(version).hasImage();
    }

    /** Returns false if there is no such row. */
    boolean pointTo(@Nullable SealedRows rows, int offset) {
        sealed = rows;
        at = rows == null ? -1 : rows.positionOf(offset);
        return at >= 0;
    }
}
