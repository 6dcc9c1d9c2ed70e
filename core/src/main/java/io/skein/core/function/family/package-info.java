/**
 * How functions are defined. A family's file has one entry for each overload:
 *
 * <pre>{@code
 * family.function("repeat", TEXT, TEXT, INTEGER).texts(row -> row.text(0).repeat(row.integer(1)));
 * }</pre>
 *
 * <p>That is the name, the result and the parameters, then any traits, and last the body. Most bodies compute one
 * {@link io.skein.core.function.family.Row}; those that large scans depend on are whole kernels.
 */
@NullMarked
package io.skein.core.function.family;

import org.jspecify.annotations.NullMarked;
