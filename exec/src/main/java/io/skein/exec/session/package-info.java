/**
 * The state of one client: its transaction, its settings and the statements that it is running.
 *
 * <pre>
 * SqlSession ─┬─ StatementRun: job, memory, snapshot and operators, reused from run to run
 *             └─ TransactionBlock: transaction, savepoints and settings
 * </pre>
 *
 * <p>A session does one thing at a time, behind its {@code SessionGate}, which also clears up after a full heap or
 * stack. The {@code Watchdog} ends sessions that time out or are dropped. Cancelling and closing come from any thread,
 * so they first fail the running job, which needs no lock. A query's result streams from a snapshot of its own, and so
 * stays valid whatever the session does next, short of a rollback to a savepoint before it. A statement that writes
 * runs to its end, and commits if it is to, before its first row is seen. Whatever goes wrong leaves this package as an
 * {@link io.skein.core.error.SqlError}.
 */
@NullMarked
package io.skein.exec.session;

import org.jspecify.annotations.NullMarked;
