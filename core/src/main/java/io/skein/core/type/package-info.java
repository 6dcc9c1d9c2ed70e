/**
 * What a SQL type is. {@link io.skein.core.type.SqlType} is the descriptor that each type implements; the other classes
 * here are the parts of its contract.
 *
 * <p>Every type has one of four {@link io.skein.core.vector.Layout layouts}, so code that only moves values has four
 * cases. A boxed value, called a <em>datum</em>, is {@code null} or the class that its layout names.
 */
@NullMarked
package io.skein.core.type;

import org.jspecify.annotations.NullMarked;
