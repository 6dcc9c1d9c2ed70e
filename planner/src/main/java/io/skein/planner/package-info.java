/**
 * From a statement to its plan. {@link io.skein.planner.Planner} takes it from the binder.
 *
 * <pre>
 * parse ─ bind ─ translate ─▶ RelNode ─ unnest ─ rewrite ─ decorrelate ─ joinorder ─ lower (with rule) ─▶ Plan
 * </pre>
 */
@NullMarked
package io.skein.planner;

import org.jspecify.annotations.NullMarked;
