/**
 * Compares the publisher's schema with the one that a subscription has stored, and decides which tables can follow in place.
 *
 * <p>The stream may already have applied changes that came after a migration, and several migrations may lie between two
 * looks at the publisher. So a table follows in place only if its rows are right whatever happened in between. Any doubt
 * ends in a copy.
 */
@NullMarked
package io.skein.exec.replication.drift;

import org.jspecify.annotations.NullMarked;
