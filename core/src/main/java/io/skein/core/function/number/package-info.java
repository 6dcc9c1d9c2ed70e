/**
 * Arithmetic and mathematics.
 *
 * <p>The four operations run as plain loops that note, without a branch, whether anything may have overflowed, and
 * look at single rows only then. A uniform {@code numeric} vector uses the integers' loops.
 */
@NullMarked
package io.skein.core.function.number;

import org.jspecify.annotations.NullMarked;
