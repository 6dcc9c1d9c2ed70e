/**
 * What a SQL function is: a signature for the binder beside a kernel for the executor. Operators and casts are
 * functions too, named by their symbol or their target. The functions themselves are in the packages below, a file to
 * a family.
 */
@NullMarked
package io.skein.core.function;

import org.jspecify.annotations.NullMarked;
