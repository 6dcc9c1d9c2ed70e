package io.skein.exec.operator;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/** The tables that a statement writes, and those that the functions which it calls have written meanwhile. */
public final class TablesInUse {
    private final @Nullable TablesInUse outer;
    private final LongArrayList own = new LongArrayList(1, -1);
    private final LongArrayList within = new LongArrayList(1, -1);

    /** @param outer those of the statement whose function this one belongs to */
    public TablesInUse(@Nullable TablesInUse outer) {
        this.outer = outer;
    }

    public void add(TableDefinition table) {
        addOnce(table.id(), own);
        for (TablesInUse caller = outer; caller != null; caller = caller.outer) {
            addOnce(table.id(), caller.within);
        }
    }

    public void clear() {
        own.clear();
        within.clear();
    }

    /** Called when a row turns out to have been changed since the statement began. If a function did that, passing over it would lose a write. */
    public void requireUnchangedByFunctions(TableDefinition table) {
        if (within.containsLong(table.id())) {
            throw SqlState.TRIGGERED_DATA_CHANGE_VIOLATION.error(
                    "a row of \"%s\" was already modified by a function that the statement calls", table.name());
        }
    }

    public boolean isWrittenByCaller(long tableId) {
        return outer != null && (outer.own.containsLong(tableId) || outer.isWrittenByCaller(tableId));
    }

    private static void addOnce(long id, LongArrayList ids) {
        if (!ids.containsLong(id)) {
            ids.addLong(id);
        }
    }
}
