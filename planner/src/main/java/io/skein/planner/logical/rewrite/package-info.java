/**
 * Rewrites of the logical tree that always pay. None evaluates an expression that may fail for a row where PostgreSQL
 * would not, and none copies or moves one that is volatile.
 */
@NullMarked
package io.skein.planner.logical.rewrite;

import org.jspecify.annotations.NullMarked;
