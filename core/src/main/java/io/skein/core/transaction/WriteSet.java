package io.skein.core.transaction;

import io.skein.core.storage.TableChanges;

/** The changes of one transaction to one table. */
record WriteSet(Transaction owner, long tableId, SharedTable table, TableChanges changes) {}
