/**
 * Statements that write. Each runs to its end on the calling thread before it returns a row, since it may have to wait
 * for other transactions and must not be left half done.
 *
 * <p>An update computes new rows from its snapshot and then tries to put them in place. A row that another transaction has
 * changed meanwhile is read again, rechecked and tried again. Foreign keys are enforced when the statement's own rows
 * are written: first the actions for keys that went away, and then the search for the keys that rows now refer to.
 */
@NullMarked
package io.skein.exec.operator.modify;

import org.jspecify.annotations.NullMarked;
