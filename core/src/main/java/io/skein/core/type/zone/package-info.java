/**
 * Time zones: their offsets from UTC, and the names and abbreviations that they go by. Instants here are seconds since
 * 1970.
 *
 * <p>A region's offsets are the JDK's, so that they agree with the application's. The JDK does not keep the time zone
 * database's abbreviations, so those are in the resource {@code history.txt}.
 */
@NullMarked
package io.skein.core.type.zone;

import org.jspecify.annotations.NullMarked;
