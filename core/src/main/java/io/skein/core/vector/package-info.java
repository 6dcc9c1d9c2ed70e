/**
 * Columns of a batch: reused primitive arrays on the heap, small enough to stay in the cache.
 *
 * <p>Vectors are dense. A filter computes a selection, a list of row numbers, and gathers the survivors once, so a
 * kernel is one loop from 0 to the count. A vector belongs to whoever fills it; everyone else only reads it, and only
 * until its owner is next called. What stands at a NULL's position is arbitrary.
 */
@NullMarked
package io.skein.core.vector;

import org.jspecify.annotations.NullMarked;
