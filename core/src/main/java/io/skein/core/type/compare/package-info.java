/** Hashes of several columns at once. Rows that SQL compares as equal hash alike. */
@NullMarked
package io.skein.core.type.compare;

import org.jspecify.annotations.NullMarked;
