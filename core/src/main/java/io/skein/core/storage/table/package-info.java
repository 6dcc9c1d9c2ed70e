/**
 * Tables as versions of rows. Nothing here waits or locks; the transaction package decides who may write when.
 *
 * <pre>
 * StoredTable ── RowGroup (65,536 row ids) ─┬─ SealedRows: a chunk for each column, immutable
 *                                           └─ Delta: chains of newer versions, each a row image or a delete mark
 * TableChanges ─ row groups of its own, and a delta or a Revision over each shared group that it has changed
 * </pre>
 *
 * <p>A version has a <em>stamp</em>: in a table the number of its commit, in a transaction's changes that of its
 * command. A {@link io.skein.core.storage.table.TableView} is a pair of stamps, and sees the newest version within them. The
 * append tail is a group whose rows are all still in its delta, so sealing it and compacting a group are one
 * operation. A row keeps its id through both, and through updates.
 */
@NullMarked
package io.skein.core.storage.table;

import org.jspecify.annotations.NullMarked;
