/**
 * Dates, times, timestamps and intervals. A function of {@code timestamptz} works on the clock of the session's time
 * zone; its twin for {@code timestamp} shares the code, with a clock that is always UTC.
 */
@NullMarked
package io.skein.core.function.time;

import org.jspecify.annotations.NullMarked;
