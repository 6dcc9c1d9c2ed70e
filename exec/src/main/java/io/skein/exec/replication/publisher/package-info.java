/**
 * The publisher as seen through pgjdbc: its connection string, catalog, slots, snapshots and stream of changes. No other
 * package touches pgjdbc.
 *
 * <p>Every socket belongs to a {@link io.skein.exec.replication.publisher.Publisher}, and closing that from any thread
 * ends whatever call is blocked on one. Names that go into a command are quoted here. Failures leave as
 * {@link io.skein.core.error.SqlError}s that say what to change on the publisher and quote no part of a connection string.
 */
@NullMarked
package io.skein.exec.replication.publisher;

import org.jspecify.annotations.NullMarked;
