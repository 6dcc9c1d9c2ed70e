package io.skein.core.transaction;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.memory.MappedFile;
import io.skein.core.storage.table.Revision;
import io.skein.core.storage.table.TableChanges;
import io.skein.core.storage.table.TableView;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes {@linkplain Revision revisions} of one table for one statement. It never waits for a transaction, so any threads may use it. */
public final class TableReviser {
    private final WriteSet own;
    private final TableView view;
    private final long command;
    private final Runnable afterChange;

    /** To be made on the calling thread. The action runs under the latch, after each revision. */
    TableReviser(WriteSet own, TableView view, Runnable afterChange) {
        this.afterChange = afterChange;
        this.own = own;
        this.view = view;
        this.command = own.owner().command();
        synchronized (own.table()) {
            own.changes().noteWrite(command);
        }
    }

    /** As {@link Revision#begin}. */
    public @Nullable Revision begin(long row, int rows, List<ColumnDefinition> assigned) {
        synchronized (own.table()) {
            return Revision.begin(view, row, rows, assigned, others());
        }
    }

    /** As {@link Revision#tryFinish}. */
    public boolean tryFinish(Revision revision) {
        Store database = own.owner().database();
        if (revision.images().findAny().isPresent()) {
            database.spillIfShort(revision.images());
            database.checkRoom();
        }
        MappedFile.raiseFault();
        synchronized (own.table()) {
            boolean done = revision.tryFinish(others(), command);
            afterChange.run();
            return done;
        }
    }

    private List<TableChanges> others() {
        List<TableChanges> others = new ArrayList<>();
        for (WriteSet writer : own.table().writers) {
            if (writer.owner() != own.owner()) {
                others.add(writer.changes());
            }
        }
        return others;
    }
}
