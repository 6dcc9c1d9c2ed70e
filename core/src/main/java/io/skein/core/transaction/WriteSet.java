package io.skein.core.transaction;

import io.skein.core.storage.TableChanges;

/** The changes of one transaction to one table. */
record WriteSet(Transaction owner, long tableId, SharedTable table, TableChanges changes) {
    /** Takes lasting ids for the new rows, in the turn of their commit. */
    Commit.Write claimRows() {
        synchronized (table) {
            return new Commit.Write(tableId, table, table.stored.claimRows(changes), changes);
        }
    }
}
