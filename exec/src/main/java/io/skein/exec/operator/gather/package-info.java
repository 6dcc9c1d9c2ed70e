/**
 * Moves rows between the participants of a query.
 *
 * <pre>
 * worker 1 ─ BatchChannel (Ring) ─┐
 * worker 2 ─ BatchChannel (Ring) ─┼─ Gather, or Gather Merge
 * the leader's own share ─────────┘
 * </pre>
 *
 * <p>What makes a queue between cores slow is the cache line of a cursor that both touch for every row. So each end of
 * a {@link io.skein.exec.runtime.exchange.Ring} works on private cursors and publishes rarely, and a frame holds a whole batch
 * of columns. No end ever blocks: it arranges to be woken, and its task yields.
 */
@NullMarked
package io.skein.exec.operator.gather;

import org.jspecify.annotations.NullMarked;
