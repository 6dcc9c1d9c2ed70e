/**
 * Turns the binder's tree into the algebra of {@link io.skein.planner.logical}: subqueries and set operations
 * become nodes that the executor has. Nothing here is optional, and nothing depends on costs.
 */
@NullMarked
package io.skein.planner.logical.unnest;

import org.jspecify.annotations.NullMarked;
