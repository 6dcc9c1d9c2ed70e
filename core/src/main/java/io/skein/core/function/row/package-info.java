/** The functions that build rows, take them apart and compare them. */
@NullMarked
package io.skein.core.function.row;

import org.jspecify.annotations.NullMarked;
