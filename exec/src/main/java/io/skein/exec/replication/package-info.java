/**
 * Keeps each subscription connected, copied and confirmed. {@code publisher} talks to PostgreSQL, and {@code apply} turns
 * messages into commits.
 *
 * <pre>
 * Subscriptions ─ Follower (a thread) ─ Attempt (a connection) ┬ TableCopy ─ copier threads
 *                     └ Status                                 └ StreamReader ─ Applier
 * </pre>
 *
 * <p>All tables of a subscription stand at one position. A copy reads the snapshot that a new slot exports at a position
 * X, the stream brings the other tables up to exactly X, and one commit publishes the copied rows with X as the position.
 * So there is no gap and no duplicate, and a crash before that commit leaves nothing to clean up. The first copy, a
 * refresh and the fresh copy after a temporary slot is lost are all this one step.
 */
@NullMarked
package io.skein.exec.replication;

import org.jspecify.annotations.NullMarked;
