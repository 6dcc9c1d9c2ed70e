/** Puts the operators together: the one place that knows which of them runs which plan node. */
@NullMarked
package io.skein.exec.operator.assembly;

import org.jspecify.annotations.NullMarked;
