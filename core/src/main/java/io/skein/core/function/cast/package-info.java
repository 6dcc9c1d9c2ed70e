/**
 * The conversions between types, as in PostgreSQL's table of casts. A conversion ignores modifiers; {@link
 * io.skein.core.function.cast.Cast} applies those of the target afterwards.
 */
@NullMarked
package io.skein.core.function.cast;

import org.jspecify.annotations.NullMarked;
