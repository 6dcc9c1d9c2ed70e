/**
 * Joins.
 *
 * <p>A hash join holds its right input in a table that all participants share, and streams the left input past it:
 *
 * <pre>
 * collect ─ barrier ─ list by radix partition ─ barrier ─ index the partitions ─ barrier ─ probe ─ unmatched right rows
 *    └ refused memory: partition both inputs into files ─ barrier ─ each pair of files is a join of its own
 * </pre>
 *
 * <p>A pair that partitioning does not shrink, because of one heavy key or no key at all, is joined a table-full at a
 * time. No barrier follows a row of output, so nobody waits for a participant whose consumer is not reading.
 */
@NullMarked
package io.skein.exec.join;

import org.jspecify.annotations.NullMarked;
