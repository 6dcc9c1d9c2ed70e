/**
 * The range types. All of them share one descriptor, one packed form and one text, and leave the values of their bounds
 * to a subtype.
 */
@NullMarked
package io.skein.core.type.range;

import org.jspecify.annotations.NullMarked;
