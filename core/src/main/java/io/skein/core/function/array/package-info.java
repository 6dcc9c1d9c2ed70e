/** Arrays of one dimension, whose subscripts start at 1. Two NULL elements are alike to a search, but contain nothing. */
@NullMarked
package io.skein.core.function.array;

import org.jspecify.annotations.NullMarked;
