/**
 * Aggregate functions, and the off-heap states that they work on.
 *
 * <pre>
 * StateTable   group 0 │ key cells │ count │ sum │ min ─┼──▶ StateHeap (strings, wide numbers, lists)
 *              group 1 │ key cells │ count │ sum │ min  │
 * </pre>
 *
 * <p>All that a group has lies in one row, so that touching it costs one cache miss. A state of all zeros is empty. An
 * accumulator defines four steps for a single state: add a row, merge a partial state, and write the state or the
 * result. Those that carry most of the world's queries also have loops over whole batches.
 */
@NullMarked
package io.skein.core.function.aggregate;

import org.jspecify.annotations.NullMarked;
