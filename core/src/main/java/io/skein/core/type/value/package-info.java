/**
 * What the bits of a value mean: the packed forms of intervals and JSON, the calendar, numeric arithmetic, and
 * the text that each type reads and prints.
 *
 * <p>{@link io.skein.core.type.value.TextForm} reads and prints any value through its type's descriptor. Casts, COPY
 * and the driver all use it, and so agree. The common spellings of numbers, dates and strings are read and printed without allocating; rarer ones go through
 * a {@code String}.
 */
@NullMarked
package io.skein.core.type.value;

import org.jspecify.annotations.NullMarked;
