/**
 * The off-heap ring through which one thread sends column batches to another.
 */
@NullMarked
package io.skein.exec.runtime.exchange;

import org.jspecify.annotations.NullMarked;
