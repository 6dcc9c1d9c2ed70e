/**
 * The statements that change the catalog.
 *
 * <p>Each locks what it changes, reads it again, and hands the transaction a new definition. Adding a constraint is a
 * function from one {@link io.skein.core.catalog.TableDefinition} to the next, so CREATE TABLE and ALTER TABLE share it;
 * ALTER then has the rows checked against whatever is new. Nothing here undoes its work on an error, since the
 * transaction does.
 */
@NullMarked
package io.skein.exec.command.ddl;

import org.jspecify.annotations.NullMarked;
