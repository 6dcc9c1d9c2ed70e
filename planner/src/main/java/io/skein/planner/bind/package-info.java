/**
 * The binder: looks up the names in a syntax tree, decides its types and checks its rules, all as PostgreSQL does and
 * with its SQLSTATEs. {@link io.skein.planner.bind.Binder} is the entry.
 *
 * <p>An expression is bound in a {@code Scope}, which holds the FROM items that it can see and leads to the scopes of the
 * queries around it. Aggregates, window functions and functions that return rows are not evaluated where they are
 * written: each is noted in its query's {@code Level} and leaves a variable behind. When all clauses of a SELECT are
 * bound, the operations that compute those variables are stacked in SQL's order of evaluation.
 */
@NullMarked
package io.skein.planner.bind;

import org.jspecify.annotations.NullMarked;
