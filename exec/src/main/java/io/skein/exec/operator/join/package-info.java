/**
 * Joins.
 *
 * <p>A hash join holds its right input in a table that all participants share, and streams the left input past it:
 *
 * <pre>
 * collect ─ barrier ─ set key bits ─ barrier ─ place in columns ─ barrier ─ [fill buckets ─ barrier] ─ probe ─ the rest
 *    └ refused memory: partition both inputs into files ─ barrier ─ each pair of files is a join of its own
 * </pre>
 *
 * <p>The bits of the keys filter the left input's scans. If they show that an integer key is unique, they are also the
 * index, and there are no buckets. A string key with few distinct right values becomes such an integer: see
 * {@code NumberedKey}.
 *
 * <p>A join on a range or on an OR has the same phases, with a {@link io.skein.core.plan.JoinSearch} as its index.
 *
 * <p>A pair that partitioning does not shrink, because of one heavy key or no key at all, is joined a table-full at a
 * time. No barrier follows a row of output, so nobody waits for a participant whose consumer is not reading.
 */
@NullMarked
package io.skein.exec.operator.join;

import org.jspecify.annotations.NullMarked;
