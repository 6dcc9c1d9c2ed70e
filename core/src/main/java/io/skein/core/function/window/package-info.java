/** The functions that exist only over a window. The executor's window operator computes them by their kind. */
@NullMarked
package io.skein.core.function.window;

import org.jspecify.annotations.NullMarked;
