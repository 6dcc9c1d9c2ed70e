/**
 * Off-heap memory, and the budget that it is taken from. No raw address leaves this package.
 *
 * <pre>
 * MemoryBudget ─ MemoryAccount (a statement) ─ MemoryAccount (an operator, up to work_mem) ─ Block
 * </pre>
 *
 * <p>Memory that an operator can do without is <em>tried</em> for, and a refusal makes it spill. Memory that it cannot
 * do without is <em>required</em>, and a refusal fails the statement. Tried memory never fills the budget, which is
 * what guarantees a newcomer its minimum.
 */
@NullMarked
package io.skein.core.memory;

import org.jspecify.annotations.NullMarked;
