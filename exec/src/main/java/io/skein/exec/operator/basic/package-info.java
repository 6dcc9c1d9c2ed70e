/** Operators that hold no more than a batch. */
@NullMarked
package io.skein.exec.operator.basic;

import org.jspecify.annotations.NullMarked;
