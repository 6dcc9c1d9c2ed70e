/**
 * Keeps each subscription's tables equal to its publisher's. {@code publisher} talks to PostgreSQL, {@code drift} compares two
 * of its schemas, and {@code apply} turns messages into commits.
 *
 * <pre>
 * Subscriptions ─ Follower (a thread) ─ Attempt ┬ Continuity, once on connecting
 *                     └ Status                  ├ Switch ─ TableCopy, StreamReader   ┐ in turns, both
 *                                               └ Watch (a thread), StreamReader     ┘ over one Feed
 * </pre>
 *
 * <p>All tables of a subscription stand at one position, which is stored with their rows and with the publisher's schema. The
 * stream is applied for as long as that schema holds. When the watch finds another, a change does not fit, or the slot has a
 * gap, the stream stops and a switch runs. It picks a later position X, reshapes the tables, copies those that need it from a
 * snapshot at X, applies the stream up to exactly X to the others, and publishes all that in one commit. So a query always sees
 * one of the publisher's commits, and a crash leaves nothing to clean up. The first copy and RESYNC are this same step.
 */
@NullMarked
package io.skein.exec.replication;

import org.jspecify.annotations.NullMarked;
