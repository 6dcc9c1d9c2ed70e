/** The constructors, operators and functions of the range types. */
@NullMarked
package io.skein.core.function.range;

import org.jspecify.annotations.NullMarked;
