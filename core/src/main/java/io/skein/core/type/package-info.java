/**
 * SQL types, and the boxed values that stand for constants and parameters.
 *
 * <p>Every type has one of four {@link io.skein.core.type.Layout layouts}, so that code which only moves values has
 * four cases, not twenty. A boxed value, a <em>datum</em>, is {@code null} or the class that its layout names.
 */
@NullMarked
package io.skein.core.type;

import org.jspecify.annotations.NullMarked;
