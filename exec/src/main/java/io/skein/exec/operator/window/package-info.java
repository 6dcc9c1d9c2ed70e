/**
 * Window functions over sorted rows.
 *
 * <p>Rows are numbered from the start of the input, and wait in a buffer only as long as some function may read them. A
 * batch leaves as soon as the rows that its last row reaches for have arrived, and each function computes its column
 * for the whole batch. The ranking functions reach for nothing, so with only those there is no buffer.
 *
 * <p>Both ends of a frame only move forward. That lets any aggregate slide in constant time for each row, without an
 * inverse: see {@code SlidingRange}.
 */
@NullMarked
package io.skein.exec.operator.window;

import org.jspecify.annotations.NullMarked;
