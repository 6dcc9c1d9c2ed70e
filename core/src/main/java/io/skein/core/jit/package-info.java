/** What the engine tells the JIT, without flags. */
@NullMarked
package io.skein.core.jit;

import org.jspecify.annotations.NullMarked;
