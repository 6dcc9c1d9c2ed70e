/**
 * Chooses the physical plan, from the leaves up. Each logical node is asked once for its
 * {@link io.skein.planner.physical.lower.Candidates}: it builds its operators over its inputs' candidates, lets the rules of
 * {@link io.skein.planner.physical.parallel} propose parallel forms, and keeps the few that may still win. So time is linear in the
 * size of the tree.
 */
@NullMarked
package io.skein.planner.physical.lower;

import org.jspecify.annotations.NullMarked;
