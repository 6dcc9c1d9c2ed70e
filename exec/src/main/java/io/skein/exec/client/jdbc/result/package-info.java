/**
 * Result sets, and the way from SQL values to Java's.
 *
 * <p>A result set reads the engine's batch in place. Batches are on the heap, so a close from another thread can end
 * a read but never make it unsafe.
 */
@NullMarked
package io.skein.exec.client.jdbc.result;

import org.jspecify.annotations.NullMarked;
