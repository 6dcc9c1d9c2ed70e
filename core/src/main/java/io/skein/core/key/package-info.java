/** Normalized keys: values as bytes whose unsigned order, and whose equality, are those of the values. */
@NullMarked
package io.skein.core.key;

import org.jspecify.annotations.NullMarked;
