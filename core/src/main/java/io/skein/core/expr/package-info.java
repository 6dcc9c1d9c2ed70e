/** Typed scalar expressions, as plans hold them: immutable, with every cast explicit and no subquery. */
@NullMarked
package io.skein.core.expr;

import org.jspecify.annotations.NullMarked;
