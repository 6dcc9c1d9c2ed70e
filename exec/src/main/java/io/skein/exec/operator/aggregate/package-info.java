/**
 * Grouping.
 *
 * <pre>
 *                      ┌─ fits ──▶ results
 * rows ─▶ HashedGroups ┤
 *                      └─ full ──▶ partial states ─▶ Partitions ─▶ each is merged in turn, in the same way
 * </pre>
 *
 * <p>A table is full when it is refused memory, and also when it outgrows the processor's cache. Partitions stay in
 * memory while they may and go to disk after that, so one mechanism serves both speed and spilling. What hashing cannot
 * split is sorted. Rows of one group keep their order throughout.
 *
 * <p>Where keys ascend for every participant, the partial phase finishes the groups that only one has met, and they
 * bypass the exchange: see {@code Claims}.
 *
 * <p>Calls with DISTINCT or an order need no machinery of their own: {@code CallBranches} restates them as a plan.
 * The exception is percentiles and modes of fixed-width values, which {@code SelectingAggregate} finds without a sort.
 */
@NullMarked
package io.skein.exec.operator.aggregate;

import org.jspecify.annotations.NullMarked;
