/**
 * Building an index's runs, for {@code CREATE INDEX} and for the rows of a bulk load. No step but the last is serial.
 *
 * <pre>
 * morsels ─┬─ scan, sort, spill ─┬─ cut at common splitters ─┬─ merge a key range, write its segments ─┬─ list them
 *          └─ scan, sort, spill ─┘                           └─ merge a key range, write its segments ─┘
 * </pre>
 */
@NullMarked
package io.skein.exec.operator.index;

import org.jspecify.annotations.NullMarked;
