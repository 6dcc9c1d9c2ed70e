/**
 * The definitions of a database's objects. They are immutable: DDL makes a new catalog. Objects keep their id, and
 * columns theirs, through renaming. Expressions and queries are held as SQL text, which outlives any plan format.
 */
@NullMarked
package io.skein.core.catalog;

import org.jspecify.annotations.NullMarked;
