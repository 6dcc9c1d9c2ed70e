/**
 * Off-heap memory, and the budget that it is taken from. No raw address leaves this package.
 *
 * <pre>
 * MemoryBudget ─ MemoryAccount (a statement) ─ MemoryAccount (an operator, up to work_mem) ─ Block
 * </pre>
 *
 * <p>Memory that an operator can do without is <em>tried</em> for, and a refusal makes it spill. Tried memory never fills
 * the budget. Memory that it cannot do without is <em>required</em>; if the budget has none, the block is
 * <em>paged</em>: it lies in a mapped temporary file, whose pages the system can drop. Before either happens, the budget's
 * reclaimer may page out the blocks of accounts that no thread is using. A block keeps its identity when it moves, so its
 * owner does not notice.
 */
@NullMarked
package io.skein.core.memory;

import org.jspecify.annotations.NullMarked;
