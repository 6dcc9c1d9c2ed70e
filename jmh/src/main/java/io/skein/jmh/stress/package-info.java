/** Races between the two ends of a ring, for jcstress. */
@NullMarked
package io.skein.jmh.stress;

import org.jspecify.annotations.NullMarked;
