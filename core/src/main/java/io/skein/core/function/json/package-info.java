/**
 * {@code json} and {@code jsonb}. Both are held as text, so look-ups walk the text and serve both types; only the
 * functions that compare or change a {@code jsonb} build its tree.
 */
@NullMarked
package io.skein.core.function.json;

import org.jspecify.annotations.NullMarked;
