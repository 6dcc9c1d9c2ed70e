/**
 * Transactions over the tables of one database.
 *
 * <p>A reader takes a {@link io.skein.core.transaction.Snapshot} and no lock. A writer keeps its changes private until
 * {@link io.skein.core.transaction.Commit} installs them under one commit number and publishes that number. Writers
 * find each other's intents by looking at each other's changes, under the table's latch, and wait for each other on
 * one wait-for graph. Only calling threads wait.
 *
 * <p>Shared memory is never freed in place: it is retired, and freed when the snapshots that were open then have closed.
 * Monitors are taken in this order: compaction, commit order, a table's latch, and last any one of the others.
 */
@NullMarked
package io.skein.core.transaction;

import org.jspecify.annotations.NullMarked;
