/** Benchmarks of the exchange alone, on the classes that queries use. */
@NullMarked
package io.skein.jmh.ring;

import org.jspecify.annotations.NullMarked;
