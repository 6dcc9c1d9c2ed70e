/**
 * Chooses the order of joins. Neighbouring inner, left, semi and anti joins form one graph. Up to ten inputs every
 * connected order is costed, unless there are too many; otherwise the join with the smallest result is taken first.
 * Which side a join holds in memory is left to lowering.
 */
@NullMarked
package io.skein.planner.logical.joinorder;

import org.jspecify.annotations.NullMarked;
