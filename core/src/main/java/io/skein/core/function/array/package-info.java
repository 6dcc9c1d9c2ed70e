/**
 * The functions and operators of arrays. A function that returns an array adds the elements to a builder, and gives it
 * a shape unless the result has one dimension that starts at 1.
 */
@NullMarked
package io.skein.core.function.array;

import org.jspecify.annotations.NullMarked;
