/** Common table expressions that are computed once and kept, and those that recur. */
@NullMarked
package io.skein.exec.cte;

import org.jspecify.annotations.NullMarked;
