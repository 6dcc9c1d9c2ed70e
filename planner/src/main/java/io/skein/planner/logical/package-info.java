/**
 * The algebra that rules rewrite, and what can be told about it without statistics.
 *
 * <p>It is the binder's, less all that refers across nodes. A subquery is a {@link io.skein.planner.logical.KindedJoin}
 * or an {@link io.skein.planner.logical.InitPlan}, and reads its outer row through parameters, so no rule has to
 * renumber columns inside one. Windows are nodes, a Union is always ALL, a Sort has no limit, and no join is a right one.
 */
@NullMarked
package io.skein.planner.logical;

import org.jspecify.annotations.NullMarked;
