/**
 * Turns a bound statement into the Calcite nodes that {@link io.skein.planner.calcite.algebra} describes or, for a plain
 * {@code INSERT … VALUES}, straight into a plan. Variables become positions; those of an enclosing query become fields
 * of a correlation variable.
 */
@NullMarked
package io.skein.planner.calcite.translate;

import org.jspecify.annotations.NullMarked;
