/** Common table expressions that are computed once and kept, and those that recur. */
@NullMarked
package io.skein.exec.operator.cte;

import org.jspecify.annotations.NullMarked;
