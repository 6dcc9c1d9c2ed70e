/**
 * Rows that outlive their batch: off-heap, or in temporary files.
 *
 * <p>Rows that are read back in the order of their arrival are kept by column, as the frames of
 * {@link io.skein.exec.runtime.buffer.BatchCodec}, which cost about a memory copy each way. Rows that are read in another
 * order are kept whole, in a {@link io.skein.exec.runtime.buffer.RowStore}, so that each costs one cache miss.
 */
@NullMarked
package io.skein.exec.runtime.buffer;

import org.jspecify.annotations.NullMarked;
