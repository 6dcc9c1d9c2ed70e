/**
 * The syntax tree: what a statement says, before any name is looked up.
 *
 * <p>Identifiers are already folded to lower case unless they were quoted. A {@code position} is the offset of a
 * character in the parsed text, from 0, and serves error messages only. An absent clause is {@code null}, or an empty
 * list where the clause is a list.
 *
 * <p>The tree stays small because the parser rewrites special syntax as PostgreSQL's grammar does; {@link
 * io.skein.planner.sql.syntax.Expression.Call} and {@link io.skein.planner.sql.syntax.Expression.Operator} list the rewrites.
 */
@NullMarked
package io.skein.planner.sql.syntax;

import org.jspecify.annotations.NullMarked;
