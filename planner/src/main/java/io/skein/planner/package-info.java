/**
 * From a statement to its plan. {@link io.skein.planner.Planner} is the way in.
 *
 * <pre>
 * parse ─ bind ─ translate ─▶ RelNode ─ unnest ─ rewrite ─ decorrelate ─ joinorder ─ lower (with rule) ─▶ Plan
 * </pre>
 */
@NullMarked
package io.skein.planner;

import org.jspecify.annotations.NullMarked;
