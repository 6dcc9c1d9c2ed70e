/** Time zones: the offset from UTC that each has at an instant. Instants here are seconds since 1970. */
@NullMarked
package io.skein.core.value.zone;

import org.jspecify.annotations.NullMarked;
