/** The type {@code jsonpath}: its syntax, and the tree that a path is read into. */
@NullMarked
package io.skein.core.type.jsonpath;

import org.jspecify.annotations.NullMarked;
