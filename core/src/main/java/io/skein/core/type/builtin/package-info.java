/** The descriptors of the scalar types that every database has. */
@NullMarked
package io.skein.core.type.builtin;

import org.jspecify.annotations.NullMarked;
