/**
 * PostgreSQL's rules for types: what a literal or a parameter of unknown type becomes, which casts happen unasked,
 * which type a list of values shares, and which overload a call means. Nothing here knows of names or queries.
 */
@NullMarked
package io.skein.planner.bind.typing;

import org.jspecify.annotations.NullMarked;
