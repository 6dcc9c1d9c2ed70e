/**
 * Turns a publisher's stream of messages into commits.
 *
 * <pre>
 * reader: Dealer ─┬─ Inbox (Ring) ─ ApplyWorker ─ ChangeSet ─┐
 *                 ├─ Inbox (Ring) ─ ApplyWorker ─ ChangeSet ─┼─ Installer ─ one local commit for many remote ones
 *                 └─ the change sets, in commit order ───────┘
 * </pre>
 *
 * <p>A worker decodes a streamed transaction, or a parcel of small ones, into a private change set. It reads no row, takes no
 * lock and waits for no one, so workers cannot deadlock and an open transaction never holds up the reader. Only the
 * installer looks up keys, in the publisher's commit order, so each change sees all earlier commits and a query sees a
 * prefix of them.
 *
 * <p>Installing is the serial step. To keep it short, workers parse values ahead, and turn long runs of inserts into
 * finished row groups with sorted index entries. They go by the catalog as they find it; where it has changed by the time of
 * the install, the installer converts.
 *
 * <p>Nothing here alters a table. Each description in the stream gets a {@link io.skein.exec.replication.apply.Placement}, and
 * a transaction that has changed a table which does not fit stops the stream at its commit. To follow a migration, the caller
 * alters the tables in a transaction of its own, and has the commits up to the new schema applied within that.
 *
 * <p>Workers are tasks of the database's pool. The installer's thread is the caller of their job, and runs them when it has
 * nothing to install.
 */
@NullMarked
package io.skein.exec.replication.apply;

import org.jspecify.annotations.NullMarked;
