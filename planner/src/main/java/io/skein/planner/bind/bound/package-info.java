/**
 * A statement after binding: every name resolved, every type decided and every cast explicit, but with no Calcite
 * class loaded yet.
 *
 * <p>Expressions are the plans' {@code Expr}s, with one difference: the index of an {@code Expr.Column} is not a position
 * but the number of a <em>variable</em>, unique in the statement. So an expression means the same wherever it is moved,
 * equal expressions are {@code equals}, and a variable that a node reads and its inputs do not yield belongs to a query
 * further out. A {@link io.skein.planner.bind.bound.Subquery} takes the form of a call.
 */
@NullMarked
package io.skein.planner.bind.bound;

import org.jspecify.annotations.NullMarked;
