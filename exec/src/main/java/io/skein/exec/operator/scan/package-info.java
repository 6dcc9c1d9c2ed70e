/**
 * Reading tables. A scan narrows each batch of sealed rows in the order of what is cheapest, and decodes the columns that
 * it yields only for the rows that are left.
 *
 * <pre>
 * least and greatest of a chunk ─ packed ranges, dictionary codes and joins' keys, the most selective first ─ the rest
 * </pre>
 *
 * <p>The few rows that are still images, and those that an index names, are decoded first and filtered afterwards.
 */
@NullMarked
package io.skein.exec.operator.scan;

import org.jspecify.annotations.NullMarked;
